// The LLVM intrinsics that return two numbers in a struct.
llvm.func @check_struct_intrinsics(%x: f64, %y: f64, %z: f64) -> f64 {
  %both = llvm.intr.sincos(%x) : (f64) -> !llvm.struct<(f64, f64)>
  %sine = llvm.extractvalue %both[0] : !llvm.struct<(f64, f64)>
  %cosine = llvm.extractvalue %both[1] : !llvm.struct<(f64, f64)>
  %split = llvm.intr.frexp(%y) : (f64) -> !llvm.struct<(f64, i32)>
  %mantissa = llvm.extractvalue %split[0] : !llvm.struct<(f64, i32)>
  %parts = llvm.call_intrinsic "llvm.modf.f64"(%z) : (f64) -> !llvm.struct<(f64, f64)>
  %fraction = llvm.extractvalue %parts[0] : !llvm.struct<(f64, f64)>
  %a = llvm.fmul %sine, %mantissa : f64
  %b = llvm.fmul %cosine, %fraction : f64
  %r = llvm.fadd %a, %b : f64
  llvm.return %r : f64
}
