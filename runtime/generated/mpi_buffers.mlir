// Generated from mpi_buffers.c by tools/compile_runtime.py (7cd1b924e80dfd61).
// Defines __cotan_mpi_describe __cotan_mpi_keep __cotan_mpi_log_contents __cotan_mpi_fingerprint __cotan_mpi_exchange __cotan_mpi_before_send __cotan_mpi_after_receive __cotan_mpi_pack __cotan_mpi_reverse_pack
#alias_scope_domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "raw_layout">
#alias_scope_domain1 = #llvm.alias_scope_domain<id = distinct[1]<>, description = "packed_part">
#alias_scope_domain2 = #llvm.alias_scope_domain<id = distinct[2]<>, description = "raw_layout">
#alias_scope_domain3 = #llvm.alias_scope_domain<id = distinct[3]<>, description = "as_packed">
#alias_scope_domain4 = #llvm.alias_scope_domain<id = distinct[4]<>, description = "as_packed">
#alias_scope = #llvm.alias_scope<id = distinct[5]<>, domain = #alias_scope_domain, description = "raw_layout: argument 0">
#alias_scope1 = #llvm.alias_scope<id = distinct[6]<>, domain = #alias_scope_domain1, description = "packed_part: argument 0">
#alias_scope2 = #llvm.alias_scope<id = distinct[7]<>, domain = #alias_scope_domain2, description = "raw_layout: argument 0">
#alias_scope3 = #llvm.alias_scope<id = distinct[8]<>, domain = #alias_scope_domain3, description = "as_packed: argument 0">
#alias_scope4 = #llvm.alias_scope<id = distinct[9]<>, domain = #alias_scope_domain4, description = "as_packed: argument 0">
module {
llvm.mlir.global external @__cotan_mpi_state() {addr_space = 0 : i32, alignment = 8 : i64} : !llvm.struct<"struct.mpi_state", (i64, i32, i64, f64, i8, i8, ptr, ptr, ptr, ptr, i64, i64, ptr, ptr, i64, ptr, ptr, ptr, ptr, i8, ptr, i64, i64, ptr, array<8 x ptr>, i32)>
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str("this receives floats, which may be active, into memory that has no shadow; pass that memory as 'dup', or receive into a local variable\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.1("a derivative passes through bytes of this message that are not known to be floats; send the floats with their own datatype, or with one from MPI_Type_create_struct\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.2("this MPI does not pack data as it lies in memory\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.3("nothing is known of what this buffer holds; unpack it where it was received\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.4("out of memory for the derivatives of a message\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global extern_weak @ompi_mpi_comm_world() {addr_space = 0 : i32, alignment = 1 : i64} : !llvm.array<0 x i8>
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.5("a datatype from MPI_Type_create_darray has no rule; use MPI_Type_create_subarray\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.7("this predefined datatype was renamed; leave its name alone\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.8("COMPLEX\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.9("CPLEX\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.10("_INT\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.11("MPI_INT\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.12("INT\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.13("FLOAT\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.14("DOUBLE\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.15("REAL\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.16("only floats of 4 and 8 bytes can be sent within a derivative\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.17("PACKED\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.18("BOOL\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.19("LOGICAL\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.20("CHAR\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.21("MPI_BOTTOM has no shadow; make the datatype relative to a buffer\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_mpi_buffers.str.22("nothing is known of what this buffer holds; pack it within the differentiated function, in its place\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.func internal @__cotan_mpi_describe(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.noalias, llvm.sret = !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: i32, %arg3: !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>, llvm.readonly}, %arg4: i32, %arg5: i32) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i8) : i8
%2 = llvm.mlir.constant(128 : i64) : i64
%3 = llvm.mlir.constant(88 : i64) : i64
%4 = llvm.mlir.constant(96 : i64) : i64
%5 = llvm.mlir.constant(4 : i64) : i64
%6 = llvm.mlir.constant(48 : i64) : i64
%7 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%8 = llvm.getelementptr inbounds|nuw %7[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.mlir.constant(176 : i64) : i64
%10 = llvm.getelementptr inbounds|nuw %7[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.mlir.zero : !llvm.ptr
%12 = llvm.mlir.constant(8 : i64) : i64
%13 = llvm.mlir.constant(32 : i64) : i64
%14 = llvm.mlir.constant(false) : i1
%15 = llvm.mlir.constant(40 : i64) : i64
%16 = llvm.mlir.constant(0 : i32) : i32
%17 = llvm.mlir.constant(16 : i64) : i64
%18 = llvm.mlir.constant(24 : i64) : i64
%19 = llvm.mlir.constant(104 : i64) : i64
%20 = llvm.mlir.constant(0 : i64) : i64
%21 = llvm.mlir.constant(1 : i64) : i64
%22 = llvm.mlir.constant(113 : i64) : i64
%23 = llvm.mlir.constant(5 : i64) : i64
%24 = llvm.mlir.constant(-1 : i32) : i32
%25 = llvm.mlir.constant(3 : i32) : i32
%26 = llvm.mlir.constant(1 : i8) : i8
%27 = llvm.mlir.constant(112 : i64) : i64
%28 = llvm.mlir.constant(true) : i1
%29 = llvm.mlir.constant(120 : i64) : i64
%30 = llvm.mlir.constant(20 : i64) : i64
%31 = llvm.mlir.constant(114 : i64) : i64
%32 = llvm.mlir.constant(2 : i32) : i32
%33 = llvm.mlir.addressof @__cotan_mpi_buffers.str.1 : !llvm.ptr
%34 = llvm.mlir.constant(64 : i64) : i64
%35 = llvm.mlir.constant(3 : i64) : i64
%36 = llvm.mlir.constant(56 : i64) : i64
%37 = llvm.mlir.addressof @__cotan_mpi_buffers.str.22 : !llvm.ptr
%38 = llvm.mlir.constant(5 : i32) : i32
%39 = llvm.mlir.constant(28 : i64) : i64
%40 = llvm.mlir.addressof @__cotan_mpi_buffers.str.21 : !llvm.ptr
%41 = llvm.alloca %0 x !llvm.struct<"struct.run", (i64, i64, i64, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%42 = llvm.alloca %0 x !llvm.struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%43 = llvm.alloca %0 x !llvm.struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%44 = llvm.alloca %0 x !llvm.struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%45 = llvm.alloca %0 x !llvm.struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%46 = llvm.alloca %0 x !llvm.struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
"llvm.intr.memset"(%arg0, %1, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%47 = llvm.load %arg3 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %47, %arg0 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%48 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg4, %48 {alignment = 8 : i64} : i32, !llvm.ptr
%49 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.sext %arg4 : i32 to i64
%51 = llvm.shl %50, %5 overflow<nsw> : i64
%52 = llvm.call tail @__cotan_mpi_allocate(%8, %51) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
llvm.store %52, %49 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%53 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%54 = llvm.icmp "eq" %53, %11 : !llvm.ptr
llvm.cond_br %54, ^bb1, ^bb2
^bb1:
%55 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.getelementptr inbounds|nuw %arg3[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%57 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.call fastcc @__cotan_mpi_buffers.flatten(%46, %57, %14) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>}, i64, i1 {llvm.zeroext}) -> ()
llvm.call fastcc @__cotan_mpi_buffers.lasting(%45, %46) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, llvm.nonnull}) -> ()
"llvm.intr.memcpy"(%55, %45, %15) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb2
^bb2:
%58 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call @__cotan_mpi_logged(%58, %15) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
%59 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%60 = llvm.icmp "eq" %59, %11 : !llvm.ptr
%61 = llvm.icmp "sgt" %arg4, %16 : i32
%62 = llvm.select %60, %61, %14 : i1, i1
llvm.cond_br %62, ^bb3, ^bb7
^bb3:
%63 = llvm.getelementptr inbounds|nuw %arg3[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%64 = llvm.load %63 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%65 = llvm.icmp "eq" %64, %11 : !llvm.ptr
%66 = llvm.getelementptr inbounds|nuw %arg3[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%67 = llvm.getelementptr inbounds|nuw %arg3[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%68 = llvm.load %67 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%69 = llvm.icmp "eq" %68, %11 : !llvm.ptr
%70 = llvm.sext %arg5 : i32 to i64
%71 = llvm.getelementptr inbounds|nuw %arg0[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%72 = llvm.getelementptr inbounds|nuw %arg0[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb4(%20, %20 : i64, i64)
^bb4(%73: i64, %74: i64):
%75 = llvm.getelementptr inbounds|nuw %64[%73] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%76 = llvm.select %65, %66, %75 : i1, !llvm.ptr
%77 = llvm.load %76 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.cond_br %69, ^bb6(%74 : i64), ^bb5
^bb5:
%78 = llvm.getelementptr inbounds|nuw %68[%73] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%79 = llvm.load %78 {alignment = 4 : i64} : !llvm.ptr -> i32
%80 = llvm.sext %79 : i32 to i64
llvm.br ^bb6(%80 : i64)
^bb6(%81: i64):
%82 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> i64
%83 = llvm.mul %82, %81 overflow<nsw> : i64
%84 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%85 = llvm.getelementptr inbounds|nuw %84[%73] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.block", (i64, i64)>
llvm.store %83, %85 {alignment = 8 : i64} : i64, !llvm.ptr
%86 = llvm.icmp "eq" %73, %70 : i64
%87 = llvm.sext %77 : i32 to i64
%88 = llvm.load %71 {alignment = 8 : i64} : !llvm.ptr -> i64
%89 = llvm.mul %88, %87 overflow<nsw> : i64
%90 = llvm.select %86, %20, %89 : i1, i64
%91 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%92 = llvm.getelementptr inbounds|nuw %91[%73] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.block", (i64, i64)>
%93 = llvm.getelementptr inbounds|nuw %92[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %90, %93 {alignment = 8 : i64} : i64, !llvm.ptr
%94 = llvm.load %72 {alignment = 8 : i64} : !llvm.ptr -> i64
%95 = llvm.add %94, %90 overflow<nsw> : i64
llvm.store %95, %72 {alignment = 8 : i64} : i64, !llvm.ptr
%96 = llvm.add %74, %87 overflow<nsw> : i64
%97 = llvm.add %73, %21 overflow<nsw, nuw> : i64
%98 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%99 = llvm.icmp "eq" %98, %11 : !llvm.ptr
%100 = llvm.icmp "slt" %97, %50 : i64
%101 = llvm.select %99, %100, %14 : i1, i1
llvm.cond_br %101, ^bb4(%97, %96 : i64, i64), ^bb7
^bb7:
%102 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @__cotan_mpi_logged(%102, %51) : (!llvm.ptr, i64) -> ()
%103 = llvm.getelementptr inbounds|nuw %arg0[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.call @__cotan_mpi_logged(%103, %12) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
%104 = llvm.getelementptr inbounds|nuw %arg0[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%105 = llvm.load %104 {alignment = 8 : i64} : !llvm.ptr -> i64
%106 = llvm.icmp "ne" %105, %20 : i64
%107 = llvm.getelementptr inbounds|nuw %arg0[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%108 = llvm.zext %106 : i1 to i8
llvm.store %108, %107 {alignment = 1 : i64} : i8, !llvm.ptr
%109 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%110 = llvm.load %109 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%111 = llvm.shl %105, %23 overflow<nsw> : i64
%112 = llvm.getelementptr inbounds %110[%111] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%113 = llvm.icmp "slt" %105, %21 : i64
llvm.cond_br %113, ^bb9, ^bb8(%108, %110 : i8, !llvm.ptr)
^bb8(%114: i8, %115: !llvm.ptr):
%116 = llvm.getelementptr inbounds|nuw %115[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%117 = llvm.load %116 {alignment = 8 : i64} : !llvm.ptr -> i32
%118 = llvm.add %117, %24 : i32
%119 = llvm.icmp "ult" %118, %25 : i32
%120 = llvm.select %119, %114, %1 : i1, i8
llvm.store %120, %107 {alignment = 1 : i64} : i8, !llvm.ptr
%121 = llvm.getelementptr inbounds|nuw %115[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%122 = llvm.icmp "ult" %121, %112 : !llvm.ptr
llvm.cond_br %122, ^bb8(%120, %121 : i8, !llvm.ptr), ^bb9
^bb9:
%123 = llvm.load %107 {alignment = 1 : i64} : !llvm.ptr -> i8
%124 = llvm.trunc %123 overflow<nuw> : i8 to i1
%125 = llvm.or %113, %124 : i1
llvm.cond_br %125, ^bb12(%123 : i8), ^bb10(%20 : i64)
^bb10(%126: i64):
%127 = llvm.getelementptr inbounds|nuw %110[%126] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%128 = llvm.getelementptr inbounds|nuw %127[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%129 = llvm.load %128 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.switch %129 : i32, ^bb11 [
8: ^bb12(%26 : i8),
4: ^bb12(%26 : i8)
]
^bb11:
%130 = llvm.add %126, %21 overflow<nsw, nuw> : i64
%131 = llvm.icmp "eq" %130, %105 : i64
llvm.cond_br %131, ^bb12(%1 : i8), ^bb10(%130 : i64)
^bb12(%132: i8):
%133 = llvm.getelementptr inbounds|nuw %arg0[%27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %132, %133 {alignment = 8 : i64} : i8, !llvm.ptr
%134 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%134, %58, %15) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%135 = llvm.getelementptr inbounds|nuw %arg1[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%136 = llvm.zext %arg2 : i32 to i64
%137 = llvm.getelementptr inbounds|nuw %135[%136] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>
%138 = llvm.load %137 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%139 = llvm.icmp "eq" %47, %138 : !llvm.ptr
%140 = llvm.icmp "eq" %arg2, %16 : i32
%141 = llvm.zext %140 : i1 to i32
%142 = llvm.select %139, %arg2, %141 : i1, i32
%143 = llvm.getelementptr inbounds|nuw %arg1[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%144 = llvm.load %143 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%145 = llvm.icmp "eq" %144, %11 : !llvm.ptr
llvm.cond_br %145, ^bb43, ^bb13
^bb13:
llvm.intr.lifetime.start %43 : !llvm.ptr
llvm.intr.lifetime.start %44 : !llvm.ptr
%146 = llvm.getelementptr inbounds|nuw %144[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%147 = llvm.getelementptr inbounds|nuw %144[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%148 = llvm.load %147 {alignment = 8 : i64} : !llvm.ptr -> i32
%149 = llvm.mul %148, %142 : i32
%150 = llvm.zext %149 : i32 to i64
%151 = llvm.getelementptr inbounds|nuw %146[%150] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%152 = llvm.load %151 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%153 = llvm.icmp "eq" %152, %11 : !llvm.ptr
%154 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%155 = llvm.icmp "eq" %152, %154 : !llvm.ptr
%156 = llvm.select %153, %28, %155 : i1, i1
%157 = llvm.select %156, %11, %151 : i1, !llvm.ptr
%158 = llvm.getelementptr inbounds|nuw %arg0[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %157, %158 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%159 = llvm.getelementptr inbounds|nuw %144[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%160 = llvm.load %159 {alignment = 4 : i64} : !llvm.ptr -> i8
%161 = llvm.getelementptr inbounds|nuw %arg0[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %160, %161 {alignment = 2 : i64} : i8, !llvm.ptr
%162 = llvm.load %103 {alignment = 8 : i64} : !llvm.ptr -> i64
%163 = llvm.icmp "eq" %162, %20 : i64
llvm.cond_br %163, ^bb42, ^bb14
^bb14:
%164 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%165 = llvm.icmp "eq" %164, %11 : !llvm.ptr
%166 = llvm.trunc %132 overflow<nuw> : i8 to i1
%167 = llvm.select %165, %166, %14 : i1, i1
llvm.cond_br %167, ^bb15, ^bb16
^bb15:
llvm.call @__cotan_mpi_fault(%40) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb16:
%168 = llvm.icmp "eq" %105, %21 : i64
%169 = llvm.and %168, %124 : i1
llvm.cond_br %169, ^bb17, ^bb19
^bb17:
%170 = llvm.load %110 {alignment = 8 : i64} : !llvm.ptr -> i64
%171 = llvm.icmp "eq" %170, %20 : i64
llvm.cond_br %171, ^bb18, ^bb19
^bb18:
%172 = llvm.getelementptr inbounds|nuw %110[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%173 = llvm.load %172 {alignment = 8 : i64} : !llvm.ptr -> i64
%174 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> i64
%175 = llvm.icmp "eq" %173, %174 : i64
%176 = llvm.getelementptr inbounds|nuw %arg0[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%177 = llvm.load %176 {alignment = 8 : i64} : !llvm.ptr -> i64
%178 = llvm.icmp "eq" %177, %174 : i64
%179 = llvm.select %175, %178, %14 : i1, i1
llvm.cond_br %179, ^bb30, ^bb19
^bb19:
%180 = llvm.getelementptr inbounds|nuw %144[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%181 = llvm.zext %142 : i32 to i64
%182 = llvm.getelementptr inbounds|nuw %180[%181] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%183 = llvm.load %182 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.intr.lifetime.start %42 : !llvm.ptr
llvm.cond_br %113, ^bb29, ^bb20
^bb20:
%184 = llvm.getelementptr inbounds|nuw %42[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%185 = llvm.getelementptr inbounds|nuw %42[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb21(%110 : !llvm.ptr)
^bb21(%186: !llvm.ptr):
%187 = llvm.load %107 {alignment = 1 : i64} : !llvm.ptr -> i8
%188 = llvm.trunc %187 overflow<nuw> : i8 to i1
llvm.cond_br %188, ^bb23, ^bb22
^bb22:
%189 = llvm.getelementptr inbounds|nuw %186[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%190 = llvm.load %189 {alignment = 8 : i64} : !llvm.ptr -> i32
%191 = llvm.icmp "eq" %190, %32 : i32
llvm.cond_br %191, ^bb23, ^bb28
^bb23:
llvm.call fastcc @__cotan_mpi_buffers.declared_layout(%42, %183) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>}, !llvm.ptr) -> ()
%192 = llvm.load %184 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%193 = llvm.load %185 {alignment = 8 : i64} : !llvm.ptr -> i64
%194 = llvm.shl %193, %23 overflow<nsw> : i64
%195 = llvm.getelementptr inbounds %192[%194] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%196 = llvm.icmp "sgt" %193, %20 : i64
llvm.cond_br %196, ^bb24, ^bb28
^bb24:
%197 = llvm.load %186 {alignment = 8 : i64} : !llvm.ptr -> i64
%198 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i64
%199 = llvm.getelementptr inbounds|nuw %186[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%200 = llvm.load %199 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb26(%192 : !llvm.ptr)
^bb25:
%201 = llvm.getelementptr inbounds|nuw %203[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%202 = llvm.icmp "ult" %201, %195 : !llvm.ptr
llvm.cond_br %202, ^bb26(%201 : !llvm.ptr), ^bb28
^bb26(%203: !llvm.ptr):
%204 = llvm.load %203 {alignment = 8 : i64} : !llvm.ptr -> i64
%205 = llvm.sub %204, %197 overflow<nsw> : i64
%206 = llvm.srem %205, %198 : i64
%207 = llvm.add %206, %198 overflow<nsw> : i64
%208 = llvm.srem %207, %198 : i64
%209 = llvm.icmp "slt" %208, %200 : i64
llvm.cond_br %209, ^bb27, ^bb25
^bb27:
llvm.call @__cotan_mpi_fault(%33) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb28:
%210 = llvm.getelementptr inbounds|nuw %186[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%211 = llvm.load %109 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%212 = llvm.load %104 {alignment = 8 : i64} : !llvm.ptr -> i64
%213 = llvm.getelementptr inbounds %211[%212] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%214 = llvm.icmp "ult" %210, %213 : !llvm.ptr
llvm.cond_br %214, ^bb21(%210 : !llvm.ptr), ^bb29
^bb29:
llvm.intr.lifetime.end %42 : !llvm.ptr
llvm.br ^bb42
^bb30:
%215 = llvm.getelementptr inbounds|nuw %110[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%216 = llvm.load %215 {alignment = 8 : i64} : !llvm.ptr -> i32
%217 = llvm.icmp "eq" %216, %25 : i32
llvm.cond_br %217, ^bb32, ^bb31
^bb31:
%218 = llvm.getelementptr inbounds|nuw %144[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%219 = llvm.zext %142 : i32 to i64
%220 = llvm.getelementptr inbounds|nuw %218[%219] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%221 = llvm.load %220 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc @__cotan_mpi_buffers.declared_layout(%43, %221) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>}, !llvm.ptr) -> ()
"llvm.intr.memcpy"(%134, %43, %15) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%222 = llvm.getelementptr inbounds|nuw %arg0[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%223 = llvm.load %222 {alignment = 8 : i64} : !llvm.ptr -> i64
%224 = llvm.icmp "eq" %223, %20 : i64
llvm.cond_br %224, ^bb32, ^bb42
^bb32:
%225 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%226 = llvm.ptrtoint %225 : !llvm.ptr to i64
%227 = llvm.call @__cotan_mpi_entry(%35, %226, %20) : (i64, i64, i64) -> !llvm.ptr
%228 = llvm.getelementptr inbounds|nuw %227[%36] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%229 = llvm.getelementptr inbounds|nuw %227[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%230 = llvm.load %229 {alignment = 8 : i64} : !llvm.ptr -> i64
%231 = llvm.icmp "ne" %230, %20 : i64
%232 = llvm.icmp "eq" %arg2, %0 : i32
%233 = llvm.select %231, %28, %232 : i1, i1
%234 = llvm.load %158 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%235 = llvm.icmp "eq" %234, %11 : !llvm.ptr
%236 = llvm.select %233, %28, %235 : i1, i1
llvm.cond_br %236, ^bb35, ^bb33
^bb33:
%237 = llvm.load %109 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%238 = llvm.getelementptr inbounds|nuw %237[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%239 = llvm.load %238 {alignment = 8 : i64} : !llvm.ptr -> i32
%240 = llvm.icmp "eq" %239, %25 : i32
llvm.cond_br %240, ^bb34, ^bb35
^bb34:
llvm.call @__cotan_mpi_fault(%37) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb35:
llvm.cond_br %232, ^bb38, ^bb36
^bb36:
%241 = llvm.icmp "slt" %230, %20 : i64
llvm.cond_br %241, ^bb37, ^bb39
^bb37:
%242 = llvm.load %144 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%243 = llvm.icmp "eq" %242, %11 : !llvm.ptr
llvm.cond_br %243, ^bb38, ^bb39
^bb38:
llvm.intr.experimental.noalias.scope.decl #alias_scope
llvm.intr.lifetime.start %41 : !llvm.ptr
"llvm.intr.memset"(%44, %1, %15) <{alias_scopes = [#alias_scope], arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %21, %44 {alias_scopes = [#alias_scope], alignment = 8 : i64} : i64, !llvm.ptr
%244 = llvm.getelementptr inbounds|nuw %44[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %21, %244 {alias_scopes = [#alias_scope], alignment = 8 : i64} : i64, !llvm.ptr
%245 = llvm.getelementptr inbounds|nuw %41[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%41, %1, %17) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false, noalias_scopes = [#alias_scope]}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %21, %245 {alignment = 8 : i64, noalias_scopes = [#alias_scope]} : i64, !llvm.ptr
%246 = llvm.getelementptr inbounds|nuw %41[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %38, %246 {alignment = 8 : i64, noalias_scopes = [#alias_scope]} : i32, !llvm.ptr
%247 = llvm.getelementptr inbounds|nuw %41[%39] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %16, %247 {alignment = 4 : i64, noalias_scopes = [#alias_scope]} : i32, !llvm.ptr
llvm.call fastcc @__cotan_mpi_buffers.append(%44, %41) : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.run", (i64, i64, i64, i32)>, llvm.nonnull}) -> ()
llvm.intr.lifetime.end %41 : !llvm.ptr
"llvm.intr.memcpy"(%134, %44, %15) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb42
^bb39:
%248 = llvm.icmp "sgt" %230, %20 : i64
llvm.cond_br %248, ^bb40, ^bb41
^bb40:
"llvm.intr.memcpy"(%134, %228, %15) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb42
^bb41:
llvm.store %21, %134 {alignment = 8 : i64} : i64, !llvm.ptr
%249 = llvm.getelementptr inbounds|nuw %arg0[%36] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %21, %249 {alignment = 8 : i64} : i64, !llvm.ptr
%250 = llvm.getelementptr inbounds|nuw %arg0[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%250, %1, %18) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb42
^bb42:
llvm.intr.lifetime.end %43 : !llvm.ptr
llvm.intr.lifetime.end %44 : !llvm.ptr
llvm.br ^bb43
^bb43:
llvm.return
}
llvm.func @__cotan_mpi_allocate(!llvm.ptr, i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_buffers.lasting(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.noalias, llvm.nonnull, llvm.sret = !llvm.struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, llvm.writeonly}, %arg1: !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(16 : i64) : i64
%1 = llvm.mlir.constant(5 : i64) : i64
%2 = llvm.mlir.constant(24 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(2685821657736338717 : i64) : i64
%5 = llvm.mlir.constant(32 : i64) : i64
%6 = llvm.mlir.constant(8 : i64) : i64
%7 = llvm.mlir.constant(4 : i64) : i64
%8 = llvm.mlir.constant(1 : i64) : i64
%9 = llvm.mlir.constant(80 : i64) : i64
%10 = llvm.mlir.zero : !llvm.ptr
%11 = llvm.mlir.constant(33 : i64) : i64
%12 = llvm.mlir.constant(1 : i8) : i8
%13 = llvm.mlir.constant(40 : i64) : i64
%14 = llvm.mlir.addressof @__cotan_mpi_buffers.str.4 : !llvm.ptr
%15 = llvm.getelementptr inbounds|nuw %arg1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
%17 = llvm.shl %16, %1 : i64
%18 = llvm.getelementptr inbounds|nuw %arg1[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%20 = llvm.shl %16, %1 overflow<nsw> : i64
%21 = llvm.getelementptr inbounds %19[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.icmp "sgt" %16, %3 : i64
llvm.cond_br %22, ^bb1(%3, %19, %3 : i64, !llvm.ptr, i64), ^bb2(%3, %3 : i64, i64)
^bb1(%23: i64, %24: !llvm.ptr, %25: i64):
%26 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%27 = llvm.xor %26, %23 : i64
%28 = llvm.mul %27, %4 : i64
%29 = llvm.lshr %28, %5 : i64
%30 = llvm.getelementptr inbounds|nuw %24[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%32 = llvm.xor %31, %29 : i64
%33 = llvm.xor %32, %28 : i64
%34 = llvm.mul %33, %4 : i64
%35 = llvm.lshr %34, %5 : i64
%36 = llvm.getelementptr inbounds|nuw %24[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> i64
%38 = llvm.shl %37, %7 : i64
%39 = llvm.getelementptr inbounds|nuw %24[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%40 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i32
%41 = llvm.zext %40 : i32 to i64
%42 = llvm.or %38, %41 : i64
%43 = llvm.xor %42, %35 : i64
%44 = llvm.xor %43, %34 : i64
%45 = llvm.mul %44, %4 : i64
%46 = llvm.lshr %45, %5 : i64
%47 = llvm.xor %46, %45 : i64
%48 = llvm.add %47, %8 : i64
%49 = llvm.xor %48, %25 : i64
%50 = llvm.mul %49, %4 : i64
%51 = llvm.lshr %50, %5 : i64
%52 = llvm.xor %51, %50 : i64
%53 = llvm.getelementptr inbounds|nuw %24[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.icmp "ult" %53, %21 : !llvm.ptr
llvm.cond_br %54, ^bb1(%47, %53, %52 : i64, !llvm.ptr, i64), ^bb2(%52, %47 : i64, i64)
^bb2(%55: i64, %56: i64):
%57 = llvm.call tail @__cotan_mpi_entry(%7, %56, %55) : (i64, i64, i64) -> !llvm.ptr
%58 = llvm.getelementptr inbounds|nuw %57[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%59 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%60 = llvm.icmp "eq" %59, %10 : !llvm.ptr
%61 = llvm.icmp "ne" %17, %3 : i64
%62 = llvm.and %61, %60 : i1
llvm.cond_br %62, ^bb3, ^bb6
^bb3:
%63 = llvm.call tail @malloc(%17) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
llvm.store %63, %58 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%64 = llvm.icmp "eq" %63, %10 : !llvm.ptr
llvm.cond_br %64, ^bb4, ^bb5
^bb4:
llvm.call tail @__cotan_mpi_fault(%14) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb5:
"llvm.intr.memcpy"(%63, %19, %17) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb6
^bb6:
%65 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %65, %18 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%66 = llvm.getelementptr inbounds|nuw %arg1[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %12, %66 {alignment = 1 : i64} : i8, !llvm.ptr
"llvm.intr.memcpy"(%arg0, %arg1, %13) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_buffers.flatten(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.noalias, llvm.nonnull, llvm.sret = !llvm.struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>}, %arg1: i64, %arg2: i1 {llvm.zeroext}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i8) : i8
%2 = llvm.mlir.constant(40 : i64) : i64
%3 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%4 = llvm.mlir.zero : !llvm.ptr
%5 = llvm.mlir.addressof @__cotan_mpi_buffers.str.5 : !llvm.ptr
%6 = llvm.mlir.constant(3 : i32) : i32
%7 = llvm.mlir.constant(48 : i64) : i64
%8 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%9 = llvm.getelementptr inbounds|nuw %8[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.mlir.constant(-2 : i32) : i32
%11 = llvm.mlir.constant(10 : i32) : i32
%12 = llvm.mlir.constant(true) : i1
%13 = llvm.mlir.constant(12 : i32) : i32
%14 = llvm.mlir.constant(-17 : i32) : i32
%15 = llvm.mlir.constant(2 : i32) : i32
%16 = llvm.mlir.constant(0 : i32) : i32
%17 = llvm.mlir.constant(4 : i64) : i64
%18 = llvm.mlir.constant(8 : i64) : i64
%19 = llvm.mlir.constant(0 : i64) : i64
%20 = llvm.mlir.constant(-6 : i32) : i32
%21 = llvm.mlir.constant(6 : i32) : i32
%22 = llvm.mlir.constant(1 : i64) : i64
%23 = llvm.mlir.constant(16 : i64) : i64
%24 = llvm.mlir.constant(false) : i1
%25 = llvm.mlir.constant(32 : i64) : i64
%26 = llvm.mlir.constant(24 : i64) : i64
%27 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%28 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%29 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%30 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%31 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%32 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%33 = llvm.alloca %0 x !llvm.struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%34 = llvm.alloca %0 x !llvm.struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%35 = llvm.alloca %0 x !llvm.struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%36 = llvm.alloca %0 x !llvm.struct<"struct.run", (i64, i64, i64, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
llvm.store %arg1, %27 {alignment = 8 : i64} : i64, !llvm.ptr
"llvm.intr.memset"(%arg0, %1, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%37 = llvm.call @MPI_Type_get_extent(%arg1, %32, %arg0) : (i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%38 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.call @MPI_Type_get_envelope(%38, %28, %29, %30, %31) : (i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%40 = llvm.icmp "eq" %3, %4 : !llvm.ptr
%41 = llvm.sext %40 : i1 to i32
%42 = llvm.load %31 {alignment = 4 : i64} : !llvm.ptr -> i32
%43 = llvm.add %42, %41 : i32
llvm.store %43, %31 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.switch %43 : i32, ^bb3 [
16: ^bb1,
15: ^bb1,
14: ^bb1,
0: ^bb1,
13: ^bb2
]
^bb1:
%44 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.call fastcc @__cotan_mpi_buffers.append_predefined(%arg0, %44, %43) : (!llvm.ptr, i64, i32) -> ()
llvm.br ^bb33
^bb2:
llvm.call @__cotan_mpi_fault(%5) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb3:
%45 = llvm.load %29 {alignment = 4 : i64} : !llvm.ptr -> i32
%46 = llvm.load %30 {alignment = 4 : i64} : !llvm.ptr -> i32
%47 = llvm.add %46, %45 overflow<nsw> : i32
%48 = llvm.load %28 {alignment = 4 : i64} : !llvm.ptr -> i32
%49 = llvm.add %47, %48 overflow<nsw> : i32
%50 = llvm.shl %49, %6 overflow<nsw> : i32
%51 = llvm.sext %50 : i32 to i64
%52 = llvm.call @__cotan_mpi_allocate(%9, %51) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%53 = llvm.load %29 {alignment = 4 : i64} : !llvm.ptr -> i32
%54 = llvm.sext %53 : i32 to i64
%55 = llvm.getelementptr inbounds %52[%54] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%56 = llvm.load %30 {alignment = 4 : i64} : !llvm.ptr -> i32
%57 = llvm.sext %56 : i32 to i64
%58 = llvm.getelementptr inbounds %55[%57] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%59 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i64
%60 = llvm.load %28 {alignment = 4 : i64} : !llvm.ptr -> i32
%61 = llvm.call @MPI_Type_get_contents(%59, %60, %53, %56, %58, %52, %55) : (i64, i32, i32, i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
"llvm.intr.memset"(%33, %1, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%62 = llvm.load %31 {alignment = 4 : i64} : !llvm.ptr -> i32
%63 = llvm.and %62, %10 : i32
%64 = llvm.icmp "eq" %63, %11 : i32
llvm.cond_br %64, ^bb4, ^bb9
^bb4:
%65 = llvm.load %58 {alignment = 4 : i64} : !llvm.ptr -> i32
%66 = llvm.icmp "sgt" %65, %16 : i32
llvm.cond_br %66, ^bb5(%19 : i64), ^bb29
^bb5(%67: i64):
llvm.cond_br %40, ^bb7, ^bb6
^bb6:
%68 = llvm.getelementptr inbounds|nuw %55[%67] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%69 = llvm.load %68 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb8(%69 : i64)
^bb7:
%70 = llvm.getelementptr inbounds|nuw %55[%67] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%71 = llvm.load %70 {alignment = 4 : i64} : !llvm.ptr -> i32
%72 = llvm.zext %71 : i32 to i64
llvm.br ^bb8(%72 : i64)
^bb8(%73: i64):
llvm.call fastcc @__cotan_mpi_buffers.flatten(%34, %73, %12) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>}, i64, i1 {llvm.zeroext}) -> ()
"llvm.intr.memcpy"(%33, %34, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%74 = llvm.getelementptr inbounds|nuw %52[%67] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%75 = llvm.load %74 {alignment = 8 : i64} : !llvm.ptr -> i64
%76 = llvm.add %67, %22 overflow<nsw, nuw> : i64
%77 = llvm.getelementptr inbounds|nuw %58[%76] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%78 = llvm.load %77 {alignment = 4 : i64} : !llvm.ptr -> i32
%79 = llvm.sext %78 : i32 to i64
llvm.call fastcc @__cotan_mpi_buffers.append_elements(%arg0, %33, %75, %79) : (!llvm.ptr, !llvm.ptr, i64, i64) -> ()
%80 = llvm.load %58 {alignment = 4 : i64} : !llvm.ptr -> i32
%81 = llvm.sext %80 : i32 to i64
%82 = llvm.icmp "slt" %76, %81 : i64
llvm.cond_br %82, ^bb5(%76 : i64), ^bb29
^bb9:
llvm.cond_br %40, ^bb11, ^bb10
^bb10:
%83 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb12(%83 : i64)
^bb11:
%84 = llvm.load %55 {alignment = 4 : i64} : !llvm.ptr -> i32
%85 = llvm.zext %84 : i32 to i64
llvm.br ^bb12(%85 : i64)
^bb12(%86: i64):
llvm.call fastcc @__cotan_mpi_buffers.flatten(%35, %86, %12) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>}, i64, i1 {llvm.zeroext}) -> ()
"llvm.intr.memcpy"(%33, %35, %2) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%87 = llvm.load %31 {alignment = 4 : i64} : !llvm.ptr -> i32
%88 = llvm.icmp "eq" %87, %13 : i32
llvm.cond_br %88, ^bb13, ^bb14
^bb13:
%89 = llvm.getelementptr inbounds|nuw %58[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%90 = llvm.load %58 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.call fastcc @__cotan_mpi_buffers.append_subarray(%arg0, %33, %89, %90, %16, %19) : (!llvm.ptr, !llvm.ptr, !llvm.ptr {llvm.nonnull}, i32, i32, i64) -> ()
llvm.br ^bb29
^bb14:
%91 = llvm.and %87, %14 : i32
%92 = llvm.icmp "eq" %91, %0 : i32
llvm.cond_br %92, ^bb15, ^bb16
^bb15:
llvm.call fastcc @__cotan_mpi_buffers.append_elements(%arg0, %33, %19, %22) : (!llvm.ptr, !llvm.ptr, i64, i64) -> ()
llvm.br ^bb29
^bb16:
%93 = llvm.icmp "eq" %87, %15 : i32
%94 = llvm.load %58 {alignment = 4 : i64} : !llvm.ptr -> i32
%95 = llvm.sext %94 : i32 to i64
llvm.cond_br %93, ^bb17, ^bb18
^bb17:
llvm.call fastcc @__cotan_mpi_buffers.append_elements(%arg0, %33, %19, %95) : (!llvm.ptr, !llvm.ptr, i64, i64) -> ()
llvm.br ^bb29
^bb18:
%96 = llvm.icmp "sgt" %94, %16 : i32
llvm.cond_br %96, ^bb19, ^bb29
^bb19:
%97 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
%98 = llvm.getelementptr %58[%95] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%99 = llvm.getelementptr %98[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%100 = llvm.getelementptr inbounds|nuw %58[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb20(%19 : i64)
^bb20(%101: i64):
%102 = llvm.load %31 {alignment = 4 : i64} : !llvm.ptr -> i32
%103 = llvm.add %102, %20 : i32
%104 = llvm.icmp "ult" %103, %6 : i32
%105 = llvm.icmp "eq" %102, %6 : i32
llvm.cond_br %105, ^bb21, ^bb22
^bb21:
%106 = llvm.load %100 {alignment = 4 : i64} : !llvm.ptr -> i32
%107 = llvm.sext %106 : i32 to i64
%108 = llvm.mul %101, %107 overflow<nsw> : i64
%109 = llvm.mul %108, %97 overflow<nsw> : i64
llvm.br ^bb28(%109 : i64)
^bb22:
%110 = llvm.icmp "slt" %102, %21 : i32
llvm.cond_br %110, ^bb23, ^bb24
^bb23:
%111 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> i64
%112 = llvm.mul %111, %101 overflow<nsw> : i64
llvm.br ^bb28(%112 : i64)
^bb24:
llvm.switch %102 : i32, ^bb27 [
6: ^bb25,
9: ^bb26
]
^bb25:
%113 = llvm.getelementptr %99[%101] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%114 = llvm.load %113 {alignment = 4 : i64} : !llvm.ptr -> i32
%115 = llvm.sext %114 : i32 to i64
%116 = llvm.mul %97, %115 overflow<nsw> : i64
llvm.br ^bb28(%116 : i64)
^bb26:
%117 = llvm.getelementptr inbounds|nuw %58[%101] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%118 = llvm.getelementptr inbounds|nuw %117[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%119 = llvm.load %118 {alignment = 4 : i64} : !llvm.ptr -> i32
%120 = llvm.sext %119 : i32 to i64
%121 = llvm.mul %97, %120 overflow<nsw> : i64
llvm.br ^bb28(%121 : i64)
^bb27:
%122 = llvm.getelementptr inbounds|nuw %52[%101] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%123 = llvm.load %122 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb28(%123 : i64)
^bb28(%124: i64):
%125 = llvm.add %101, %22 overflow<nsw, nuw> : i64
%126 = llvm.select %104, %125, %22 : i1, i64
%127 = llvm.getelementptr inbounds|nuw %58[%126] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%128 = llvm.load %127 {alignment = 4 : i64} : !llvm.ptr -> i32
%129 = llvm.sext %128 : i32 to i64
llvm.call fastcc @__cotan_mpi_buffers.append_elements(%arg0, %33, %124, %129) : (!llvm.ptr, !llvm.ptr, i64, i64) -> ()
%130 = llvm.icmp "eq" %125, %95 : i64
llvm.cond_br %130, ^bb29, ^bb20(%125 : i64)
^bb29:
%131 = llvm.getelementptr inbounds|nuw %arg0[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%132 = llvm.load %131 {alignment = 8 : i64} : !llvm.ptr -> i64
%133 = llvm.icmp "eq" %132, %19 : i64
%134 = llvm.getelementptr inbounds|nuw %33[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%135 = llvm.load %134 {alignment = 8 : i64} : !llvm.ptr -> i64
%136 = llvm.icmp "ne" %135, %19 : i64
%137 = llvm.select %133, %136, %24 : i1, i1
llvm.cond_br %137, ^bb30, ^bb31
^bb30:
"llvm.intr.memset"(%36, %1, %25) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%138 = llvm.getelementptr inbounds|nuw %36[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%139 = llvm.getelementptr inbounds|nuw %33[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%140 = llvm.load %139 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%141 = llvm.getelementptr inbounds|nuw %140[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%142 = llvm.load %141 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.store %142, %138 {alignment = 8 : i64} : i32, !llvm.ptr
llvm.call fastcc @__cotan_mpi_buffers.append(%arg0, %36) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.run", (i64, i64, i64, i32)>, llvm.nonnull}) -> ()
llvm.br ^bb31
^bb31:
llvm.cond_br %arg2, ^bb32, ^bb33
^bb32:
%143 = llvm.call @MPI_Type_free(%27) : (!llvm.ptr {llvm.nonnull}) -> i32
llvm.br ^bb33
^bb33:
llvm.return
}
llvm.func @__cotan_mpi_logged(!llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_mpi_keep(%arg0: !llvm.ptr, %arg1: i32, %arg2: !llvm.ptr, %arg3: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(72 : i64) : i64
%1 = llvm.mlir.constant(32 : i64) : i64
%2 = llvm.mlir.constant(41 : i64) : i64
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.constant(5 : i64) : i64
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.constant(40 : i64) : i64
%7 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%8 = llvm.getelementptr inbounds|nuw %7[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.mlir.constant(8 : i64) : i64
%10 = llvm.mlir.constant(64 : i64) : i64
%11 = llvm.mlir.constant(96 : i64) : i64
%12 = llvm.mlir.constant(88 : i64) : i64
%13 = llvm.mlir.constant(4 : i64) : i64
%14 = llvm.mlir.constant(120 : i64) : i64
%15 = llvm.mlir.constant(3 : i64) : i64
%16 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%18 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%20 = llvm.icmp "eq" %17, %19 : !llvm.ptr
%21 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 {alignment = 1 : i64} : !llvm.ptr -> i8
%23 = llvm.trunc %22 overflow<nuw> : i8 to i1
llvm.cond_br %23, ^bb7, ^bb1
^bb1:
%24 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%26 = llvm.shl %25, %4 : i64
%27 = llvm.icmp "eq" %19, %5 : !llvm.ptr
llvm.cond_br %27, ^bb6(%5 : !llvm.ptr), ^bb2
^bb2:
%28 = llvm.icmp "eq" %arg2, %5 : !llvm.ptr
llvm.cond_br %28, ^bb4, ^bb3
^bb3:
%29 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%30 = llvm.call tail @__cotan_tape_bump(%arg2, %26, %9, %29) : (!llvm.ptr {llvm.nonnull}, i64, i64, !llvm.ptr) -> !llvm.ptr
llvm.br ^bb5(%30 : !llvm.ptr)
^bb4:
%31 = llvm.call tail @__cotan_mpi_allocate(%arg3, %26) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.br ^bb5(%31 : !llvm.ptr)
^bb5(%32: !llvm.ptr):
"llvm.intr.memcpy"(%32, %19, %26) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64, llvm.nonnull, llvm.readonly}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb6(%32 : !llvm.ptr)
^bb6(%33: !llvm.ptr):
llvm.store %33, %18 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb7
^bb7:
llvm.cond_br %20, ^bb8, ^bb9
^bb8:
%34 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb14(%34 : !llvm.ptr)
^bb9:
%35 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%36 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> i64
%38 = llvm.shl %37, %4 : i64
%39 = llvm.icmp "eq" %35, %5 : !llvm.ptr
llvm.cond_br %39, ^bb14(%5 : !llvm.ptr), ^bb10
^bb10:
%40 = llvm.icmp "eq" %arg2, %5 : !llvm.ptr
llvm.cond_br %40, ^bb12, ^bb11
^bb11:
%41 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%42 = llvm.call tail @__cotan_tape_bump(%arg2, %38, %9, %41) : (!llvm.ptr {llvm.nonnull}, i64, i64, !llvm.ptr) -> !llvm.ptr
llvm.br ^bb13(%42 : !llvm.ptr)
^bb12:
%43 = llvm.call tail @__cotan_mpi_allocate(%arg3, %38) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.br ^bb13(%43 : !llvm.ptr)
^bb13(%44: !llvm.ptr):
"llvm.intr.memcpy"(%44, %35, %38) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64, llvm.nonnull, llvm.readonly}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb14(%44 : !llvm.ptr)
^bb14(%45: !llvm.ptr):
llvm.store %45, %16 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%46 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%48 = llvm.getelementptr inbounds|nuw %arg0[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> i32
%50 = llvm.sext %49 : i32 to i64
%51 = llvm.shl %50, %13 overflow<nsw> : i64
%52 = llvm.icmp "eq" %47, %5 : !llvm.ptr
llvm.cond_br %52, ^bb19(%5 : !llvm.ptr), ^bb15
^bb15:
%53 = llvm.icmp "eq" %arg2, %5 : !llvm.ptr
llvm.cond_br %53, ^bb17, ^bb16
^bb16:
%54 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%55 = llvm.call tail @__cotan_tape_bump(%arg2, %51, %9, %54) : (!llvm.ptr {llvm.nonnull}, i64, i64, !llvm.ptr) -> !llvm.ptr
llvm.br ^bb18(%55 : !llvm.ptr)
^bb17:
%56 = llvm.call tail @__cotan_mpi_allocate(%arg3, %51) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.br ^bb18(%56 : !llvm.ptr)
^bb18(%57: !llvm.ptr):
"llvm.intr.memcpy"(%57, %47, %51) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64, llvm.nonnull, llvm.readonly}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb19(%57 : !llvm.ptr)
^bb19(%58: !llvm.ptr):
llvm.store %58, %46 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%59 = llvm.getelementptr inbounds|nuw %arg0[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%60 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%61 = llvm.sext %arg1 : i32 to i64
%62 = llvm.shl %61, %15 overflow<nsw> : i64
%63 = llvm.icmp "eq" %60, %5 : !llvm.ptr
llvm.cond_br %63, ^bb24(%5 : !llvm.ptr), ^bb20
^bb20:
%64 = llvm.icmp "eq" %arg2, %5 : !llvm.ptr
llvm.cond_br %64, ^bb22, ^bb21
^bb21:
%65 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%66 = llvm.call tail @__cotan_tape_bump(%arg2, %62, %9, %65) : (!llvm.ptr {llvm.nonnull}, i64, i64, !llvm.ptr) -> !llvm.ptr
llvm.br ^bb23(%66 : !llvm.ptr)
^bb22:
%67 = llvm.call tail @__cotan_mpi_allocate(%arg3, %62) : (!llvm.ptr, i64) -> !llvm.ptr
llvm.br ^bb23(%67 : !llvm.ptr)
^bb23(%68: !llvm.ptr):
"llvm.intr.memcpy"(%68, %60, %62) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64, llvm.nonnull, llvm.readonly}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb24(%68 : !llvm.ptr)
^bb24(%69: !llvm.ptr):
llvm.store %69, %59 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.return
}
llvm.func internal @__cotan_mpi_log_contents(%arg0: !llvm.ptr {llvm.readonly}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(176 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.zero : !llvm.ptr
%4 = llvm.mlir.constant(144 : i64) : i64
%5 = llvm.getelementptr inbounds|nuw %1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%6 = llvm.mlir.constant(true) : i1
%7 = llvm.mlir.constant(104 : i64) : i64
%8 = llvm.mlir.constant(48 : i64) : i64
%9 = llvm.getelementptr inbounds|nuw %1[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.mlir.constant(8 : i64) : i64
%11 = llvm.mlir.constant(0 : i32) : i32
%12 = llvm.mlir.constant(1 : i32) : i32
%13 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%14 = llvm.icmp "ne" %13, %3 : !llvm.ptr
%15 = llvm.load %5 {alignment = 8 : i64} : !llvm.ptr -> i8
%16 = llvm.trunc %15 overflow<nuw> : i8 to i1
%17 = llvm.select %14, %6, %16 : i1, i1
llvm.cond_br %17, ^bb1, ^bb5
^bb1:
%18 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
%20 = llvm.call tail @__cotan_mpi_allocate(%9, %19) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%21 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%22 = llvm.icmp "eq" %21, %3 : !llvm.ptr
llvm.cond_br %22, ^bb2, ^bb3
^bb2:
%23 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc tail @__cotan_mpi_buffers.traverse(%arg0, %23, %24, %20, %11) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, i32) -> ()
llvm.br ^bb3
^bb3:
%25 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.call tail @__cotan_mpi_logged(%20, %25) : (!llvm.ptr, i64) -> ()
%26 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%27 = llvm.icmp "eq" %26, %3 : !llvm.ptr
llvm.cond_br %27, ^bb5, ^bb4
^bb4:
%28 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc tail @__cotan_mpi_buffers.traverse(%arg0, %28, %29, %20, %12) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, i32) -> ()
llvm.br ^bb5
^bb5:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_buffers.traverse(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr {llvm.readonly}, %arg2: !llvm.ptr, %arg3: !llvm.ptr, %arg4: i32) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(96 : i64) : i64
%1 = llvm.mlir.constant(88 : i64) : i64
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.mlir.constant(113 : i64) : i64
%4 = llvm.mlir.constant(8 : i64) : i64
%5 = llvm.mlir.constant(16 : i64) : i64
%6 = llvm.mlir.constant(24 : i64) : i64
%7 = llvm.mlir.constant(2 : i32) : i32
%8 = llvm.mlir.constant(32 : i64) : i64
%9 = llvm.mlir.constant(0 : i64) : i64
%10 = llvm.mlir.constant(1 : i64) : i64
%11 = llvm.mlir.constant(3 : i32) : i32
%12 = llvm.mlir.addressof @__cotan_mpi_buffers.apply_to_unions : !llvm.ptr
%13 = llvm.mlir.addressof @__cotan_mpi_buffers.apply : !llvm.ptr
%14 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i32
%17 = llvm.icmp "sgt" %16, %2 : i32
llvm.cond_br %17, ^bb1, ^bb24
^bb1:
%18 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%19 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.getelementptr inbounds|nuw %arg1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.getelementptr inbounds|nuw %arg1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.getelementptr inbounds|nuw %arg1[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%23 = llvm.getelementptr inbounds|nuw %arg1[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.getelementptr inbounds|nuw %arg1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.getelementptr inbounds|nuw %arg1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.getelementptr inbounds|nuw %arg1[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.icmp "ult" %arg4, %7 : i32
%28 = llvm.getelementptr inbounds|nuw %arg1[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.getelementptr inbounds|nuw %arg1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%arg3, %18 : !llvm.ptr, !llvm.ptr)
^bb2(%30: !llvm.ptr, %31: !llvm.ptr):
%32 = llvm.getelementptr inbounds|nuw %31[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
%34 = llvm.icmp "eq" %33, %9 : i64
llvm.cond_br %34, ^bb23, ^bb3
^bb3:
%35 = llvm.load %19 {alignment = 1 : i64} : !llvm.ptr -> i8
%36 = llvm.trunc %35 overflow<nuw> : i8 to i1
llvm.cond_br %36, ^bb4, ^bb6(%9 : i64)
^bb4:
%37 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> i64
%38 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.icmp "eq" %37, %38 : i64
llvm.cond_br %39, ^bb5, ^bb6(%9 : i64)
^bb5:
%40 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> i64
%41 = llvm.srem %40, %37 : i64
llvm.br ^bb6(%41 : i64)
^bb6(%42: i64):
%43 = llvm.icmp "slt" %42, %9 : i64
llvm.cond_br %43, ^bb7, ^bb8(%9 : i64)
^bb7:
%44 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb8(%44 : i64)
^bb8(%45: i64):
%46 = llvm.add %45, %42 overflow<nsw> : i64
%47 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%48 = llvm.icmp "eq" %47, %10 : i64
llvm.cond_br %48, ^bb9, ^bb13(%10 : i64)
^bb9:
%49 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%50 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> i64
%51 = llvm.icmp "eq" %50, %9 : i64
llvm.cond_br %51, ^bb10, ^bb13(%10 : i64)
^bb10:
%52 = llvm.getelementptr inbounds|nuw %49[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> i64
%54 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> i64
%55 = llvm.icmp "eq" %53, %54 : i64
llvm.cond_br %55, ^bb11, ^bb13(%10 : i64)
^bb11:
%56 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%57 = llvm.icmp "eq" %56, %54 : i64
llvm.cond_br %57, ^bb12, ^bb13(%10 : i64)
^bb12:
%58 = llvm.add %46, %33 overflow<nsw> : i64
%59 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> i64
%60 = llvm.sdiv %58, %59 : i64
%61 = llvm.add %60, %10 overflow<nsw> : i64
llvm.br ^bb13(%61 : i64)
^bb13(%62: i64):
%63 = llvm.sub %9, %46 : i64
%64 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
%65 = llvm.icmp "sgt" %64, %63 : i64
llvm.cond_br %65, ^bb14, ^bb23
^bb14:
%66 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> i64
%67 = llvm.getelementptr inbounds %arg2[%66] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%68 = llvm.getelementptr inbounds %67[%63] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb15(%63, %68 : i64, !llvm.ptr)
^bb15(%69: i64, %70: !llvm.ptr):
%71 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%72 = llvm.icmp "sgt" %71, %9 : i64
llvm.cond_br %72, ^bb16, ^bb22
^bb16:
%73 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb17(%73 : !llvm.ptr)
^bb17(%74: !llvm.ptr):
%75 = llvm.getelementptr inbounds|nuw %74[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%76 = llvm.load %75 {alignment = 8 : i64} : !llvm.ptr -> i64
%77 = llvm.add %76, %69 overflow<nsw> : i64
%78 = llvm.intr.smax(%77, %9) : (i64, i64) -> i64
%79 = llvm.getelementptr inbounds|nuw %74[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%80 = llvm.load %79 {alignment = 8 : i64} : !llvm.ptr -> i64
%81 = llvm.mul %80, %62 overflow<nsw> : i64
%82 = llvm.add %81, %77 overflow<nsw> : i64
%83 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
%84 = llvm.intr.smin(%82, %83) : (i64, i64) -> i64
%85 = llvm.icmp "slt" %78, %84 : i64
llvm.cond_br %85, ^bb18, ^bb21
^bb18:
llvm.cond_br %27, ^bb20, ^bb19
^bb19:
%86 = llvm.getelementptr inbounds|nuw %74[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%87 = llvm.load %86 {alignment = 8 : i64} : !llvm.ptr -> i32
%88 = llvm.icmp "ugt" %87, %11 : i32
llvm.cond_br %88, ^bb20, ^bb21
^bb20:
%89 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> i8
%90 = llvm.trunc %89 overflow<nuw> : i8 to i1
%91 = llvm.select %90, %12, %13 : i1, !llvm.ptr
%92 = llvm.load %74 {alignment = 8 : i64} : !llvm.ptr -> i64
%93 = llvm.getelementptr inbounds %70[%92] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%94 = llvm.getelementptr inbounds|nuw %93[%78] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%95 = llvm.sub %9, %77 : i64
%96 = llvm.getelementptr inbounds %94[%95] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%97 = llvm.getelementptr inbounds|nuw %30[%78] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%98 = llvm.sub %84, %78 overflow<nsw> : i64
%99 = llvm.getelementptr inbounds|nuw %74[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%100 = llvm.load %99 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.call tail %91(%arg4, %96, %97, %98, %100) : !llvm.ptr, (i32, !llvm.ptr, !llvm.ptr, i64, i32) -> ()
llvm.br ^bb21
^bb21:
%101 = llvm.getelementptr inbounds|nuw %74[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%102 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%103 = llvm.load %22 {alignment = 8 : i64} : !llvm.ptr -> i64
%104 = llvm.getelementptr inbounds %102[%103] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%105 = llvm.icmp "ult" %101, %104 : !llvm.ptr
llvm.cond_br %105, ^bb17(%101 : !llvm.ptr), ^bb22
^bb22:
%106 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%107 = llvm.mul %106, %62 overflow<nsw> : i64
%108 = llvm.add %107, %69 overflow<nsw> : i64
%109 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> i64
%110 = llvm.getelementptr inbounds %70[%109] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%111 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
%112 = llvm.icmp "slt" %108, %111 : i64
llvm.cond_br %112, ^bb15(%108, %110 : i64, !llvm.ptr), ^bb23
^bb23:
%113 = llvm.getelementptr inbounds|nuw %31[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%114 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
%115 = llvm.getelementptr inbounds %30[%114] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%116 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%117 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i32
%118 = llvm.sext %117 : i32 to i64
%119 = llvm.getelementptr inbounds %116[%118] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.block", (i64, i64)>
%120 = llvm.icmp "ult" %113, %119 : !llvm.ptr
llvm.cond_br %120, ^bb2(%115, %113 : !llvm.ptr, !llvm.ptr), ^bb24
^bb24:
llvm.return
}
llvm.func internal @__cotan_mpi_fingerprint(%arg0: !llvm.ptr {llvm.readonly}) -> i64 attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(104 : i64) : i64
%1 = llvm.mlir.constant(7 : i64) : i64
%2 = llvm.mlir.constant(8 : i64) : i64
%3 = llvm.mlir.constant(3 : i64) : i64
%4 = llvm.mlir.constant(48 : i64) : i64
%5 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%6 = llvm.getelementptr inbounds|nuw %5[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.mlir.constant(248 : i64) : i64
%8 = llvm.getelementptr inbounds|nuw %5[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.mlir.constant(0 : i32) : i32
%10 = llvm.mlir.constant(14 : i64) : i64
%11 = llvm.mlir.constant(15 : i64) : i64
%12 = llvm.mlir.constant(1 : i64) : i64
%13 = llvm.mlir.constant(0 : i64) : i64
%14 = llvm.mlir.constant(2685821657736338717 : i64) : i64
%15 = llvm.mlir.constant(32 : i64) : i64
%16 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.add %17, %1 overflow<nsw> : i64
%19 = llvm.sdiv %18, %2 : i64
%20 = llvm.shl %19, %3 overflow<nsw> : i64
%21 = llvm.call tail @__cotan_mpi_allocate(%6, %20) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
%22 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%23 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.store %9, %8 {alignment = 8 : i64} : i32, !llvm.ptr
%24 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc tail @__cotan_mpi_buffers.traverse(%arg0, %24, %25, %21, %9) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, i32) -> ()
llvm.store %23, %8 {alignment = 8 : i64} : i32, !llvm.ptr
%26 = llvm.add %17, %10 : i64
%27 = llvm.icmp "ult" %26, %11 : i64
llvm.cond_br %27, ^bb3(%22 : i64), ^bb1
^bb1:
%28 = llvm.intr.umax(%19, %12) : (i64, i64) -> i64
llvm.br ^bb2(%13, %22 : i64, i64)
^bb2(%29: i64, %30: i64):
%31 = llvm.getelementptr inbounds|nuw %21[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i64
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> i64
%33 = llvm.xor %32, %30 : i64
%34 = llvm.mul %33, %14 : i64
%35 = llvm.lshr %34, %15 : i64
%36 = llvm.xor %35, %34 : i64
%37 = llvm.add %29, %12 overflow<nuw> : i64
%38 = llvm.icmp "eq" %37, %28 : i64
llvm.cond_br %38, ^bb3(%36 : i64), ^bb2(%37, %36 : i64, i64)
^bb3(%39: i64):
llvm.return %39 : i64
}
llvm.func internal @__cotan_mpi_exchange(%arg0: !llvm.ptr {llvm.readonly}, %arg1: i32, %arg2: !llvm.ptr, %arg3: i32) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(4 : i32) : i32
%1 = llvm.mlir.constant(false) : i1
%2 = llvm.mlir.constant(64 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(72 : i64) : i64
%5 = llvm.mlir.constant(24 : i64) : i64
%6 = llvm.mlir.constant(5 : i32) : i32
%7 = llvm.mlir.constant(104 : i64) : i64
%8 = llvm.mlir.constant(0 : i8) : i8
%9 = llvm.mlir.constant(true) : i1
%10 = llvm.mlir.constant(1 : i64) : i64
%11 = llvm.mlir.constant(-1 : i64) : i64
%12 = llvm.mlir.constant(0 : i32) : i32
%13 = llvm.mlir.constant(120 : i64) : i64
%14 = llvm.mlir.zero : !llvm.ptr
%15 = llvm.mlir.constant(48 : i64) : i64
%16 = llvm.mlir.constant(113 : i64) : i64
%17 = llvm.mlir.addressof @__cotan_mpi_buffers.str.1 : !llvm.ptr
%18 = llvm.mlir.constant(1 : i8) : i8
%19 = llvm.mlir.constant(33 : i64) : i64
%20 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%21 = llvm.getelementptr inbounds|nuw %20[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.mlir.addressof @__cotan_mpi_buffers.str : !llvm.ptr
%23 = llvm.icmp "eq" %arg3, %0 : i32
llvm.cond_br %23, ^bb1, ^bb6(%1 : i1)
^bb1:
%24 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%26 = llvm.icmp "eq" %25, %3 : i64
llvm.cond_br %26, ^bb6(%1 : i1), ^bb2
^bb2:
%27 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%29 = llvm.getelementptr inbounds|nuw %28[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i32
%31 = llvm.icmp "eq" %30, %6 : i32
llvm.cond_br %31, ^bb3, ^bb6(%1 : i1)
^bb3:
%32 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
%34 = llvm.icmp "eq" %33, %3 : i64
llvm.cond_br %34, ^bb6(%1 : i1), ^bb4
^bb4:
%35 = llvm.load %arg2 {alignment = 1 : i64} : !llvm.ptr -> i8
%36 = llvm.icmp "eq" %35, %8 : i8
llvm.cond_br %36, ^bb5, ^bb6(%9 : i1)
^bb5:
%37 = llvm.getelementptr inbounds|nuw %arg2[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.add %33, %11 overflow<nsw> : i64
%39 = llvm.call tail @bcmp(%arg2, %37, %38) : (!llvm.ptr {llvm.nonnull, llvm.readonly}, !llvm.ptr {llvm.nonnull, llvm.readonly}, i64) -> i32
%40 = llvm.icmp "ne" %39, %12 : i32
llvm.br ^bb6(%40 : i1)
^bb6(%41: i1):
%42 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%44 = llvm.icmp "eq" %43, %14 : !llvm.ptr
llvm.cond_br %44, ^bb8, ^bb7
^bb7:
%45 = llvm.getelementptr inbounds|nuw %arg0[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.sext %arg1 : i32 to i64
%47 = llvm.getelementptr inbounds %43[%46] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc tail @__cotan_mpi_buffers.traverse(%arg0, %45, %48, %arg2, %arg3) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr, !llvm.ptr, i32) -> ()
llvm.br ^bb8
^bb8:
llvm.cond_br %23, ^bb9, ^bb24
^bb9:
%49 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%50 = llvm.icmp "eq" %49, %14 : !llvm.ptr
llvm.cond_br %50, ^bb10, ^bb18
^bb10:
%51 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%52 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> i64
%53 = llvm.icmp "sgt" %52, %3 : i64
llvm.cond_br %53, ^bb11, ^bb30
^bb11:
%54 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.load %54 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb12(%3 : i64)
^bb12(%56: i64):
%57 = llvm.getelementptr inbounds|nuw %55[%56] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%58 = llvm.getelementptr inbounds|nuw %57[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%59 = llvm.load %58 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.switch %59 : i32, ^bb13 [
8: ^bb14,
4: ^bb14
]
^bb13:
%60 = llvm.add %56, %10 overflow<nsw, nuw> : i64
%61 = llvm.icmp "eq" %60, %52 : i64
llvm.cond_br %61, ^bb30, ^bb12(%60 : i64)
^bb14:
%62 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%63 = llvm.load %62 {alignment = 8 : i64} : !llvm.ptr -> i64
%64 = llvm.icmp "eq" %63, %3 : i64
llvm.cond_br %64, ^bb30, ^bb15
^bb15:
%65 = llvm.load %arg2 {alignment = 1 : i64} : !llvm.ptr -> i8
%66 = llvm.icmp "eq" %65, %8 : i8
llvm.cond_br %66, ^bb16, ^bb17
^bb16:
%67 = llvm.getelementptr inbounds|nuw %arg2[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%68 = llvm.add %63, %11 overflow<nsw> : i64
%69 = llvm.call tail @bcmp(%arg2, %67, %68) : (!llvm.ptr {llvm.nonnull, llvm.readonly}, !llvm.ptr {llvm.nonnull, llvm.readonly}, i64) -> i32
%70 = llvm.icmp "eq" %69, %12 : i32
llvm.cond_br %70, ^bb30, ^bb17
^bb17:
llvm.call tail @__cotan_mpi_fault(%22) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb18:
%71 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%72 = llvm.load %71 {alignment = 1 : i64} : !llvm.ptr -> i8
%73 = llvm.trunc %72 overflow<nuw> : i8 to i1
llvm.cond_br %73, ^bb19, ^bb24
^bb19:
llvm.cond_br %41, ^bb23(%18 : i8), ^bb20
^bb20:
%74 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%75 = llvm.load %74 {alignment = 8 : i64} : !llvm.ptr -> i64
%76 = llvm.icmp "eq" %75, %3 : i64
llvm.cond_br %76, ^bb23(%8 : i8), ^bb21
^bb21:
%77 = llvm.load %arg2 {alignment = 1 : i64} : !llvm.ptr -> i8
%78 = llvm.icmp "eq" %77, %8 : i8
llvm.cond_br %78, ^bb22, ^bb23(%18 : i8)
^bb22:
%79 = llvm.getelementptr inbounds|nuw %arg2[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%80 = llvm.add %75, %11 overflow<nsw> : i64
%81 = llvm.call tail @bcmp(%arg2, %79, %80) : (!llvm.ptr {llvm.nonnull, llvm.readonly}, !llvm.ptr {llvm.nonnull, llvm.readonly}, i64) -> i32
%82 = llvm.icmp "ne" %81, %12 : i32
%83 = llvm.zext %82 : i1 to i8
llvm.br ^bb23(%83 : i8)
^bb23(%84: i8):
%85 = llvm.load %21 {alignment = 1 : i64} : !llvm.ptr -> i8
%86 = llvm.or %85, %84 : i8
llvm.store %86, %21 {alignment = 1 : i64} : i8, !llvm.ptr
llvm.br ^bb30
^bb24:
%87 = llvm.icmp "eq" %arg3, %6 : i32
llvm.cond_br %87, ^bb25, ^bb30
^bb25:
%88 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%89 = llvm.icmp "eq" %88, %14 : !llvm.ptr
llvm.cond_br %89, ^bb30, ^bb26
^bb26:
%90 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%91 = llvm.load %90 {alignment = 8 : i64} : !llvm.ptr -> i64
%92 = llvm.icmp "eq" %91, %3 : i64
llvm.cond_br %92, ^bb30, ^bb27
^bb27:
%93 = llvm.load %arg2 {alignment = 1 : i64} : !llvm.ptr -> i8
%94 = llvm.icmp "eq" %93, %8 : i8
llvm.cond_br %94, ^bb28, ^bb29
^bb28:
%95 = llvm.getelementptr inbounds|nuw %arg2[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%96 = llvm.add %91, %11 overflow<nsw> : i64
%97 = llvm.call tail @bcmp(%arg2, %95, %96) : (!llvm.ptr {llvm.nonnull, llvm.readonly}, !llvm.ptr {llvm.nonnull, llvm.readonly}, i64) -> i32
%98 = llvm.icmp "eq" %97, %12 : i32
llvm.cond_br %98, ^bb30, ^bb29
^bb29:
llvm.call tail @__cotan_mpi_fault(%17) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb30:
llvm.return
}
llvm.func @__cotan_mpi_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func internal @__cotan_mpi_before_send(%arg0: !llvm.ptr {llvm.readnone}, %arg1: !llvm.ptr {llvm.readonly}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(33 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%2 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%3 = llvm.mlir.constant(113 : i64) : i64
%4 = llvm.mlir.constant(120 : i64) : i64
%5 = llvm.mlir.zero : !llvm.ptr
%6 = llvm.mlir.constant(104 : i64) : i64
%7 = llvm.mlir.constant(0 : i64) : i64
%8 = llvm.mlir.constant(64 : i64) : i64
%9 = llvm.mlir.constant(72 : i64) : i64
%10 = llvm.mlir.constant(24 : i64) : i64
%11 = llvm.mlir.constant(5 : i32) : i32
%12 = llvm.mlir.constant(48 : i64) : i64
%13 = llvm.mlir.constant(1 : i64) : i64
%14 = llvm.mlir.constant(16 : i64) : i64
%15 = llvm.mlir.constant(56 : i64) : i64
%16 = llvm.mlir.constant(3 : i64) : i64
%17 = llvm.mlir.addressof @__cotan_mpi_buffers.str.1 : !llvm.ptr
%18 = llvm.load %2 {alignment = 1 : i64} : !llvm.ptr -> i8
%19 = llvm.trunc %18 overflow<nuw> : i8 to i1
llvm.cond_br %19, ^bb1, ^bb12
^bb1:
%20 = llvm.getelementptr inbounds|nuw %arg1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%21 = llvm.load %20 {alignment = 1 : i64} : !llvm.ptr -> i8
%22 = llvm.trunc %21 overflow<nuw> : i8 to i1
llvm.cond_br %22, ^bb2, ^bb12
^bb2:
%23 = llvm.getelementptr inbounds|nuw %arg1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%25 = llvm.icmp "eq" %24, %5 : !llvm.ptr
llvm.cond_br %25, ^bb12, ^bb3
^bb3:
%26 = llvm.getelementptr inbounds|nuw %arg1[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%28 = llvm.icmp "eq" %27, %7 : i64
llvm.cond_br %28, ^bb12, ^bb4
^bb4:
%29 = llvm.getelementptr inbounds|nuw %arg1[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%31 = llvm.icmp "eq" %30, %7 : i64
llvm.cond_br %31, ^bb6, ^bb5
^bb5:
%32 = llvm.getelementptr inbounds|nuw %arg1[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%34 = llvm.getelementptr inbounds|nuw %33[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i32
%36 = llvm.icmp "eq" %35, %11 : i32
llvm.cond_br %36, ^bb12, ^bb6
^bb6:
%37 = llvm.getelementptr inbounds|nuw %arg1[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.getelementptr inbounds|nuw %arg1[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> i64
%40 = llvm.icmp "eq" %39, %13 : i64
llvm.cond_br %40, ^bb7, ^bb10
^bb7:
%41 = llvm.getelementptr inbounds|nuw %arg1[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%42 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i64
%44 = llvm.icmp "eq" %43, %7 : i64
llvm.cond_br %44, ^bb8, ^bb10
^bb8:
%45 = llvm.getelementptr inbounds|nuw %42[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> i64
%47 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i64
%48 = llvm.icmp "eq" %46, %47 : i64
llvm.cond_br %48, ^bb9, ^bb10
^bb9:
%49 = llvm.getelementptr inbounds|nuw %arg1[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> i64
%51 = llvm.icmp "eq" %50, %47 : i64
llvm.cond_br %51, ^bb12, ^bb10
^bb10:
%52 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%53 = llvm.ptrtoint %52 : !llvm.ptr to i64
%54 = llvm.call tail @__cotan_mpi_entry(%16, %53, %7) : (i64, i64, i64) -> !llvm.ptr
%55 = llvm.getelementptr inbounds|nuw %54[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> i64
%57 = llvm.icmp "sgt" %56, %7 : i64
llvm.cond_br %57, ^bb12, ^bb11
^bb11:
llvm.call tail @__cotan_mpi_fault(%17) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb12:
llvm.return
}
llvm.func internal @__cotan_mpi_after_receive(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr {llvm.readonly}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(104 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.constant(64 : i64) : i64
%3 = llvm.mlir.constant(72 : i64) : i64
%4 = llvm.mlir.constant(24 : i64) : i64
%5 = llvm.mlir.constant(5 : i32) : i32
%6 = llvm.mlir.constant(3 : i64) : i64
%7 = llvm.mlir.constant(-1 : i64) : i64
%8 = llvm.mlir.zero : !llvm.ptr
%9 = llvm.mlir.constant(16 : i64) : i64
%10 = llvm.mlir.constant(120 : i64) : i64
%11 = llvm.mlir.constant(114 : i64) : i64
%12 = llvm.mlir.constant(1 : i32) : i32
%13 = llvm.mlir.constant(true) : i1
%14 = llvm.mlir.constant(0 : i32) : i32
%15 = llvm.mlir.constant(48 : i64) : i64
%16 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%17 = llvm.getelementptr inbounds|nuw %16[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.mlir.constant(3 : i32) : i32
%19 = llvm.mlir.addressof @__cotan_mpi_buffers.str : !llvm.ptr
%20 = llvm.mlir.constant(1 : i64) : i64
%21 = llvm.getelementptr inbounds|nuw %arg1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i64
%23 = llvm.icmp "eq" %22, %1 : i64
llvm.cond_br %23, ^bb16, ^bb1
^bb1:
%24 = llvm.getelementptr inbounds|nuw %arg1[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%26 = llvm.icmp "eq" %25, %1 : i64
llvm.cond_br %26, ^bb4, ^bb2
^bb2:
%27 = llvm.getelementptr inbounds|nuw %arg1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%29 = llvm.getelementptr inbounds|nuw %28[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i32
%31 = llvm.icmp "eq" %30, %5 : i32
llvm.cond_br %31, ^bb3, ^bb4
^bb3:
%32 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%33 = llvm.ptrtoint %32 : !llvm.ptr to i64
%34 = llvm.call tail @__cotan_mpi_entry(%6, %33, %1) : (i64, i64, i64) -> !llvm.ptr
%35 = llvm.getelementptr inbounds|nuw %34[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %7, %35 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb4
^bb4:
%36 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%37 = llvm.icmp "eq" %36, %8 : !llvm.ptr
llvm.cond_br %37, ^bb16, ^bb5
^bb5:
%38 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.icmp "eq" %38, %1 : i64
llvm.cond_br %39, ^bb10, ^bb6
^bb6:
%40 = llvm.getelementptr inbounds|nuw %arg1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%42 = llvm.getelementptr inbounds|nuw %41[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i32
%44 = llvm.icmp "eq" %43, %5 : i32
llvm.cond_br %44, ^bb7, ^bb10
^bb7:
%45 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> i32
%47 = llvm.getelementptr inbounds|nuw %arg1[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%49 = llvm.icmp "eq" %48, %8 : !llvm.ptr
llvm.cond_br %49, ^bb16, ^bb8
^bb8:
%50 = llvm.getelementptr inbounds|nuw %arg1[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%51 = llvm.load %50 {alignment = 2 : i64} : !llvm.ptr -> i8
%52 = llvm.trunc %51 overflow<nuw> : i8 to i1
%53 = llvm.icmp "slt" %46, %12 : i32
%54 = llvm.select %52, %13, %53 : i1, i1
llvm.cond_br %54, ^bb16, ^bb9(%14 : i32)
^bb9(%55: i32):
%56 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i64
%57 = llvm.call tail @__cotan_mpi_allocate(%17, %56) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
llvm.call tail @__cotan_mpi_exchange(%arg1, %55, %57, %18) : (!llvm.ptr {llvm.readonly}, i32, !llvm.ptr, i32) -> ()
%58 = llvm.add %55, %12 overflow<nsw, nuw> : i32
%59 = llvm.icmp "eq" %58, %46 : i32
llvm.cond_br %59, ^bb16, ^bb9(%58 : i32)
^bb10:
%60 = llvm.getelementptr inbounds|nuw %arg1[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%61 = llvm.load %60 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%62 = llvm.icmp "eq" %61, %8 : !llvm.ptr
llvm.cond_br %62, ^bb11, ^bb16
^bb11:
%63 = llvm.getelementptr inbounds|nuw %arg1[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%64 = llvm.load %63 {alignment = 8 : i64} : !llvm.ptr -> i64
%65 = llvm.icmp "sgt" %64, %1 : i64
llvm.cond_br %65, ^bb12, ^bb16
^bb12:
%66 = llvm.getelementptr inbounds|nuw %arg1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%67 = llvm.load %66 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb13(%1 : i64)
^bb13(%68: i64):
%69 = llvm.getelementptr inbounds|nuw %67[%68] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%70 = llvm.getelementptr inbounds|nuw %69[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%71 = llvm.load %70 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.switch %71 : i32, ^bb14 [
8: ^bb15,
4: ^bb15
]
^bb14:
%72 = llvm.add %68, %20 overflow<nsw, nuw> : i64
%73 = llvm.icmp "eq" %72, %64 : i64
llvm.cond_br %73, ^bb16, ^bb13(%72 : i64)
^bb15:
llvm.call tail @__cotan_mpi_fault(%19) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb16:
llvm.return
}
llvm.func internal @__cotan_mpi_pack(%arg0: !llvm.ptr {llvm.readonly}) -> i32 attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.constant(24 : i64) : i64
%3 = llvm.mlir.constant(28 : i64) : i64
%4 = llvm.mlir.constant(20 : i64) : i64
%5 = llvm.mlir.constant(48 : i64) : i64
%6 = llvm.mlir.constant(56 : i64) : i64
%7 = llvm.mlir.constant(64 : i64) : i64
%8 = llvm.mlir.constant(72 : i64) : i64
%9 = llvm.mlir.constant(76 : i64) : i64
%10 = llvm.mlir.constant(96 : i64) : i64
%11 = llvm.mlir.constant(104 : i64) : i64
%12 = llvm.mlir.constant(30 : i32) : i32
%13 = llvm.mlir.constant(144 : i64) : i64
%14 = llvm.mlir.constant(4 : i64) : i64
%15 = llvm.mlir.constant(true) : i1
%16 = llvm.mlir.constant(8 : i64) : i64
%17 = llvm.mlir.constant(12 : i64) : i64
%18 = llvm.mlir.constant(32 : i64) : i64
%19 = llvm.mlir.constant(40 : i64) : i64
%20 = llvm.mlir.constant(-1 : i32) : i32
%21 = llvm.mlir.constant(0 : i8) : i8
%22 = llvm.mlir.constant(1 : i64) : i64
%23 = llvm.mlir.constant(5 : i32) : i32
%24 = llvm.mlir.constant(0 : i32) : i32
%25 = llvm.mlir.constant(88 : i64) : i64
%26 = llvm.mlir.constant(92 : i64) : i64
%27 = llvm.mlir.zero : !llvm.ptr
%28 = llvm.mlir.constant(112 : i64) : i64
%29 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%30 = llvm.getelementptr inbounds|nuw %29[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.mlir.constant(120 : i64) : i64
%32 = llvm.mlir.constant(114 : i64) : i64
%33 = llvm.mlir.constant(176 : i64) : i64
%34 = llvm.getelementptr inbounds|nuw %29[%33] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.mlir.addressof @__cotan_mpi_buffers.str.2 : !llvm.ptr
%36 = llvm.mlir.constant(0 : i64) : i64
%37 = llvm.mlir.constant(false) : i1
%38 = llvm.mlir.constant(3 : i64) : i64
%39 = llvm.mlir.constant(-1 : i64) : i64
%40 = llvm.mlir.addressof @__cotan_mpi_buffers.str : !llvm.ptr
%41 = llvm.mlir.constant(4 : i32) : i32
%42 = llvm.mlir.constant(8 : i32) : i32
%43 = llvm.mlir.constant(80 : i64) : i64
%44 = llvm.mlir.addressof @__cotan_mpi_buffers.str.3 : !llvm.ptr
%45 = llvm.mlir.poison : !llvm.ptr
%46 = llvm.mlir.constant(-24 : i64) : i64
%47 = llvm.mlir.constant(5 : i64) : i64
%48 = llvm.mlir.constant(2147483647 : i64) : i64
%49 = llvm.mlir.constant(3 : i32) : i32
%50 = llvm.mlir.constant(128 : i64) : i64
%51 = llvm.mlir.constant(272 : i64) : i64
%52 = llvm.mlir.constant(2 : i32) : i32
%53 = llvm.mlir.addressof @__cotan_mpi_buffers.str.4 : !llvm.ptr
%54 = llvm.alloca %0 x !llvm.struct<"struct.run", (i64, i64, i64, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%55 = llvm.alloca %0 x !llvm.struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%56 = llvm.alloca %0 x !llvm.struct<"struct.run", (i64, i64, i64, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%57 = llvm.alloca %0 x !llvm.struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%58 = llvm.alloca %0 x !llvm.struct<"struct.run", (i64, i64, i64, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%59 = llvm.alloca %0 x !llvm.array<20 x i8> {alignment = 4 : i64} : (i32) -> !llvm.ptr
%60 = llvm.alloca %0 x !llvm.array<20 x i8> {alignment = 4 : i64} : (i32) -> !llvm.ptr
%61 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%62 = llvm.alloca %0 x !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%63 = llvm.alloca %0 x !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%64 = llvm.alloca %0 x !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%65 = llvm.alloca %0 x !llvm.struct<"struct.step", (ptr, i32, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>, struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>, struct<"struct.envelope", (i32, i32, i64, i64, i32, i8)>, i64, i64, i64, i32, i32, i32, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%66 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%67 = llvm.load %66 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%68 = llvm.getelementptr inbounds|nuw %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%69 = llvm.load %68 {alignment = 8 : i64} : !llvm.ptr -> i32
%70 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%59, %70, %4) <{arg_attrs = [{llvm.align = 4 : i64, llvm.nonnull}, {llvm.align = 4 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%71 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%72 = llvm.load %71 {alignment = 8 : i64} : !llvm.ptr -> i64
%73 = llvm.getelementptr inbounds|nuw %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%74 = llvm.load %73 {alignment = 8 : i64} : !llvm.ptr -> i64
%75 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%76 = llvm.load %75 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%77 = llvm.getelementptr inbounds|nuw %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%78 = llvm.load %77 {alignment = 8 : i64} : !llvm.ptr -> i32
%79 = llvm.getelementptr inbounds|nuw %arg0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%60, %79, %4) <{arg_attrs = [{llvm.align = 4 : i64, llvm.nonnull}, {llvm.align = 4 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%80 = llvm.getelementptr inbounds|nuw %arg0[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%81 = llvm.load %80 {alignment = 8 : i64} : !llvm.ptr -> i64
%82 = llvm.getelementptr inbounds|nuw %arg0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%83 = llvm.load %82 {alignment = 8 : i64} : !llvm.ptr -> i64
%84 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
%85 = llvm.icmp "eq" %84, %12 : i32
%86 = llvm.getelementptr inbounds|nuw %arg0[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%87 = llvm.load %86 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%88 = llvm.load %87 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.store %88, %61 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.call @__cotan_mpi_logged(%61, %14) : (!llvm.ptr {llvm.nonnull}, i64) -> ()
%89 = llvm.xor %85, %15 : i1
%90 = llvm.zext %89 : i1 to i32
%91 = llvm.getelementptr inbounds|nuw %63[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%92 = llvm.getelementptr inbounds|nuw %63[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%93 = llvm.getelementptr inbounds|nuw %63[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%94 = llvm.getelementptr inbounds|nuw %63[%19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%95 = llvm.select %85, %67, %76 : i1, !llvm.ptr
%96 = llvm.select %85, %69, %78 : i1, i32
%97 = llvm.select %85, %59, %60 : i1, !llvm.ptr
%98 = llvm.select %85, %72, %81 : i1, i64
%99 = llvm.select %85, %74, %83 : i1, i64
llvm.store %95, %63 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %96, %91 {alignment = 8 : i64} : i32, !llvm.ptr
"llvm.intr.memcpy"(%92, %97, %4) <{arg_attrs = [{llvm.align = 4 : i64, llvm.nonnull}, {llvm.align = 4 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.store %98, %93 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %99, %94 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call @__cotan_mpi_describe(%62, %arg0, %90, %63, %0, %20) : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull, llvm.sret = !llvm.struct<"struct.data", (ptr, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>, i32, ptr, i64, i8, i8, i8, ptr)>}, !llvm.ptr {llvm.nonnull}, i32, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>, llvm.nonnull}, i32, i32) -> ()
%100 = llvm.load %61 {alignment = 4 : i64} : !llvm.ptr -> i32
llvm.intr.experimental.noalias.scope.decl #alias_scope1
%101 = llvm.zext %85 : i1 to i64
%102 = llvm.getelementptr inbounds|nuw %66[%101] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.buffer", (ptr, i32, ptr, ptr, i64, i32, i32)>
%103 = llvm.load %102 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> !llvm.ptr
llvm.store %103, %64 {alias_scopes = [#alias_scope1], alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%104 = llvm.getelementptr inbounds|nuw %64[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%104, %21, %19) <{alias_scopes = [#alias_scope1], arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%105 = llvm.getelementptr inbounds|nuw %64[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.intr.experimental.noalias.scope.decl #alias_scope2
llvm.intr.lifetime.start %58 : !llvm.ptr
"llvm.intr.memset"(%105, %21, %19) <{alias_scopes = [#alias_scope2, #alias_scope1], arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %22, %105 {alias_scopes = [#alias_scope2, #alias_scope1], alignment = 8 : i64} : i64, !llvm.ptr
%106 = llvm.getelementptr inbounds|nuw %64[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %22, %106 {alias_scopes = [#alias_scope2, #alias_scope1], alignment = 8 : i64} : i64, !llvm.ptr
%107 = llvm.getelementptr inbounds|nuw %58[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%58, %21, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false, noalias_scopes = [#alias_scope2, #alias_scope1]}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %22, %107 {alignment = 8 : i64, noalias_scopes = [#alias_scope2, #alias_scope1]} : i64, !llvm.ptr
%108 = llvm.getelementptr inbounds|nuw %58[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %23, %108 {alignment = 8 : i64, noalias_scopes = [#alias_scope2, #alias_scope1]} : i32, !llvm.ptr
%109 = llvm.getelementptr inbounds|nuw %58[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %24, %109 {alignment = 4 : i64, noalias_scopes = [#alias_scope2, #alias_scope1]} : i32, !llvm.ptr
llvm.call fastcc @__cotan_mpi_buffers.append(%105, %58) : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.run", (i64, i64, i64, i32)>, llvm.nonnull}) -> ()
llvm.intr.lifetime.end %58 : !llvm.ptr
%110 = llvm.getelementptr inbounds|nuw %64[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %0, %110 {alias_scopes = [#alias_scope1], alignment = 8 : i64} : i32, !llvm.ptr
%111 = llvm.getelementptr inbounds|nuw %64[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %24, %111 {alias_scopes = [#alias_scope1], alignment = 4 : i64} : i32, !llvm.ptr
%112 = llvm.getelementptr inbounds|nuw %64[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %27, %112 {alias_scopes = [#alias_scope1], alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%113 = llvm.getelementptr inbounds|nuw %64[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%114 = llvm.getelementptr inbounds|nuw %62[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%115 = llvm.load %114 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> i64
llvm.store %115, %113 {alias_scopes = [#alias_scope1], alignment = 8 : i64} : i64, !llvm.ptr
%116 = llvm.getelementptr inbounds|nuw %64[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%116, %21, %1) <{alias_scopes = [#alias_scope1], arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%117 = llvm.call @__cotan_mpi_allocate(%30, %1) {noalias_scopes = [#alias_scope1]} : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
llvm.store %117, %112 {alias_scopes = [#alias_scope1], alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%118 = llvm.sext %100 : i32 to i64
llvm.store %118, %117 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : i64, !llvm.ptr
%119 = llvm.getelementptr inbounds|nuw %117[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %115, %119 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : i64, !llvm.ptr
"llvm.intr.memcpy"(%104, %105, %19) <{alias_scopes = [#alias_scope1], arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%120 = llvm.getelementptr inbounds|nuw %arg0[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%121 = llvm.load %120 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> !llvm.ptr
%122 = llvm.icmp "eq" %121, %27 : !llvm.ptr
llvm.cond_br %122, ^bb2, ^bb1
^bb1:
%123 = llvm.getelementptr inbounds|nuw %64[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%124 = llvm.getelementptr inbounds|nuw %64[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%125 = llvm.getelementptr inbounds|nuw %121[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%126 = llvm.getelementptr inbounds|nuw %121[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%127 = llvm.load %126 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> i32
%128 = llvm.select %85, %127, %24 : i1, i32
%129 = llvm.zext %128 : i32 to i64
%130 = llvm.getelementptr inbounds|nuw %125[%129] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%131 = llvm.load %130 {alignment = 8 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> !llvm.ptr
%132 = llvm.icmp "eq" %131, %27 : !llvm.ptr
%133 = llvm.load %64 {alias_scopes = [#alias_scope1], alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%134 = llvm.icmp "eq" %131, %133 : !llvm.ptr
%135 = llvm.select %132, %15, %134 : i1, i1
%136 = llvm.select %135, %27, %130 : i1, !llvm.ptr
llvm.store %136, %123 {alias_scopes = [#alias_scope1], alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%137 = llvm.getelementptr inbounds|nuw %121[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%138 = llvm.load %137 {alignment = 4 : i64, noalias_scopes = [#alias_scope1]} : !llvm.ptr -> i8
llvm.store %138, %124 {alias_scopes = [#alias_scope1], alignment = 2 : i64} : i8, !llvm.ptr
llvm.br ^bb2
^bb2:
%139 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%140 = llvm.icmp "eq" %139, %27 : !llvm.ptr
llvm.cond_br %140, ^bb3, ^bb6(%24 : i32)
^bb3:
%141 = llvm.load %86 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%142 = llvm.getelementptr inbounds|nuw %arg0[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%143 = llvm.load %142 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.cond_br %85, ^bb4, ^bb5
^bb4:
%144 = llvm.call @MPI_Pack(%67, %69, %72, %76, %78, %141, %143) : (!llvm.ptr, i32, i64, !llvm.ptr, i32, !llvm.ptr, i64) -> i32
llvm.br ^bb6(%144 : i32)
^bb5:
%145 = llvm.call @MPI_Unpack(%67, %69, %141, %76, %78, %81, %143) : (!llvm.ptr, i32, !llvm.ptr, !llvm.ptr, i32, i64, i64) -> i32
llvm.br ^bb6(%145 : i32)
^bb6(%146: i32):
%147 = llvm.load %86 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call @__cotan_mpi_give(%147, %14) : (!llvm.ptr, i64) -> ()
%148 = llvm.icmp "eq" %146, %24 : i32
llvm.cond_br %148, ^bb7, ^bb9
^bb7:
%149 = llvm.load %86 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%150 = llvm.load %149 {alignment = 4 : i64} : !llvm.ptr -> i32
%151 = llvm.load %61 {alignment = 4 : i64} : !llvm.ptr -> i32
%152 = llvm.sub %150, %151 overflow<nsw> : i32
%153 = llvm.sext %152 : i32 to i64
%154 = llvm.load %114 {alignment = 8 : i64} : !llvm.ptr -> i64
%155 = llvm.icmp "eq" %154, %153 : i64
llvm.cond_br %155, ^bb9, ^bb8
^bb8:
llvm.call @__cotan_mpi_fault(%35) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb9:
%156 = llvm.select %85, %64, %62 : i1, !llvm.ptr
llvm.call @__cotan_mpi_log_contents(%156) : (!llvm.ptr {llvm.nonnull}) -> ()
%157 = llvm.load %120 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%158 = llvm.icmp "ne" %157, %27 : !llvm.ptr
%159 = llvm.load %114 {alignment = 8 : i64} : !llvm.ptr -> i64
%160 = llvm.icmp "ne" %159, %36 : i64
%161 = llvm.select %158, %160, %37 : i1, i1
llvm.cond_br %161, ^bb10, ^bb70
^bb10:
%162 = llvm.getelementptr inbounds|nuw %62[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%163 = llvm.getelementptr inbounds|nuw %62[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%164 = llvm.load %163 {alignment = 8 : i64} : !llvm.ptr -> i64
%165 = llvm.icmp "sgt" %164, %36 : i64
llvm.cond_br %165, ^bb11, ^bb14(%37 : i1)
^bb11:
%166 = llvm.getelementptr inbounds|nuw %62[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%167 = llvm.load %166 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb12(%36 : i64)
^bb12(%168: i64):
%169 = llvm.getelementptr inbounds|nuw %167[%168] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%170 = llvm.getelementptr inbounds|nuw %169[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%171 = llvm.load %170 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.switch %171 : i32, ^bb13 [
8: ^bb14(%15 : i1),
4: ^bb14(%15 : i1)
]
^bb13:
%172 = llvm.add %168, %22 overflow<nsw, nuw> : i64
%173 = llvm.icmp "eq" %172, %164 : i64
llvm.cond_br %173, ^bb14(%37 : i1), ^bb12(%172 : i64)
^bb14(%174: i1):
llvm.cond_br %85, ^bb15, ^bb43
^bb15:
%175 = llvm.getelementptr inbounds|nuw %64[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%176 = llvm.load %175 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%177 = llvm.icmp "eq" %176, %27 : !llvm.ptr
%178 = llvm.getelementptr inbounds|nuw %62[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%179 = llvm.load %178 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%180 = llvm.icmp "ne" %179, %27 : !llvm.ptr
%181 = llvm.select %177, %180, %37 : i1, i1
%182 = llvm.and %174, %181 : i1
llvm.cond_br %182, ^bb16, ^bb17
^bb16:
llvm.call @__cotan_mpi_fault(%40) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb17:
llvm.call @__cotan_mpi_before_send(%45, %62) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
%183 = llvm.load %64 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%184 = llvm.load %61 {alignment = 4 : i64} : !llvm.ptr -> i32
%185 = llvm.ptrtoint %183 : !llvm.ptr to i64
%186 = llvm.call @__cotan_mpi_entry(%38, %185, %36) : (i64, i64, i64) -> !llvm.ptr
llvm.intr.lifetime.start %55 : !llvm.ptr
"llvm.intr.memset"(%55, %21, %19) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%187 = llvm.sext %184 : i32 to i64
llvm.intr.lifetime.start %54 : !llvm.ptr
%188 = llvm.getelementptr inbounds|nuw %62[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%189 = llvm.load %188 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%190 = llvm.icmp "eq" %189, %22 : i64
llvm.cond_br %190, ^bb18, ^bb22(%22 : i64)
^bb18:
%191 = llvm.getelementptr inbounds|nuw %62[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%192 = llvm.load %191 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> !llvm.ptr
%193 = llvm.load %192 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%194 = llvm.icmp "eq" %193, %36 : i64
llvm.cond_br %194, ^bb19, ^bb22(%22 : i64)
^bb19:
%195 = llvm.getelementptr inbounds|nuw %192[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%196 = llvm.load %195 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%197 = llvm.load %162 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%198 = llvm.icmp "eq" %196, %197 : i64
llvm.cond_br %198, ^bb20, ^bb22(%22 : i64)
^bb20:
%199 = llvm.getelementptr inbounds|nuw %62[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%200 = llvm.load %199 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%201 = llvm.icmp "eq" %200, %197 : i64
llvm.cond_br %201, ^bb21, ^bb22(%22 : i64)
^bb21:
%202 = llvm.load %114 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%203 = llvm.sdiv %202, %200 : i64
%204 = llvm.add %203, %22 overflow<nsw> : i64
llvm.br ^bb22(%204 : i64)
^bb22(%205: i64):
%206 = llvm.load %114 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%207 = llvm.icmp "sgt" %206, %36 : i64
llvm.cond_br %207, ^bb23, ^bb30(%206 : i64)
^bb23:
%208 = llvm.getelementptr inbounds|nuw %62[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%209 = llvm.getelementptr inbounds|nuw %54[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%210 = llvm.getelementptr inbounds|nuw %54[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%211 = llvm.getelementptr inbounds|nuw %54[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%212 = llvm.getelementptr inbounds|nuw %54[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%213 = llvm.getelementptr inbounds|nuw %62[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb24(%36 : i64)
^bb24(%214: i64):
%215 = llvm.load %188 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%216 = llvm.icmp "sgt" %215, %36 : i64
llvm.cond_br %216, ^bb25, ^bb29
^bb25:
%217 = llvm.load %208 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb26(%217 : !llvm.ptr)
^bb26(%218: !llvm.ptr):
%219 = llvm.getelementptr inbounds|nuw %218[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%220 = llvm.load %219 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%221 = llvm.add %220, %214 overflow<nsw> : i64
%222 = llvm.getelementptr inbounds|nuw %218[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%223 = llvm.load %222 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%224 = llvm.mul %223, %205 overflow<nsw> : i64
%225 = llvm.load %114 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%226 = llvm.sub %225, %221 overflow<nsw> : i64
%227 = llvm.intr.smin(%224, %226) : (i64, i64) -> i64
%228 = llvm.getelementptr inbounds|nuw %218[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%229 = llvm.load %228 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i32
%230 = llvm.icmp "eq" %229, %41 : i32
%231 = llvm.icmp "eq" %229, %42 : i32
%232 = llvm.or %230, %231 : i1
%233 = llvm.icmp "sgt" %227, %36 : i64
%234 = llvm.and %232, %233 : i1
llvm.cond_br %234, ^bb27, ^bb28
^bb27:
%235 = llvm.add %221, %187 overflow<nsw> : i64
llvm.store %235, %54 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : i64, !llvm.ptr
llvm.store %235, %209 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : i64, !llvm.ptr
llvm.store %227, %210 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : i64, !llvm.ptr
llvm.store %229, %211 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : i32, !llvm.ptr
llvm.store %24, %212 {alignment = 4 : i64, noalias_scopes = [#alias_scope3]} : i32, !llvm.ptr
llvm.call fastcc @__cotan_mpi_buffers.append(%55, %54) {noalias_scopes = [#alias_scope3]} : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.run", (i64, i64, i64, i32)>, llvm.nonnull}) -> ()
llvm.br ^bb28
^bb28:
%236 = llvm.getelementptr inbounds|nuw %218[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%237 = llvm.load %208 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> !llvm.ptr
%238 = llvm.load %188 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%239 = llvm.getelementptr inbounds %237[%238] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%240 = llvm.icmp "ult" %236, %239 : !llvm.ptr
llvm.cond_br %240, ^bb26(%236 : !llvm.ptr), ^bb29
^bb29:
%241 = llvm.load %213 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%242 = llvm.mul %241, %205 overflow<nsw> : i64
%243 = llvm.add %242, %214 overflow<nsw> : i64
%244 = llvm.load %114 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%245 = llvm.icmp "slt" %243, %244 : i64
llvm.cond_br %245, ^bb24(%243 : i64), ^bb30(%244 : i64)
^bb30(%246: i64):
%247 = llvm.getelementptr inbounds|nuw %62[%43] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%248 = llvm.load %247 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i8
%249 = llvm.getelementptr inbounds|nuw %55[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %248, %249 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : i8, !llvm.ptr
%250 = llvm.getelementptr inbounds|nuw %55[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%251 = llvm.load %250 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : !llvm.ptr -> i64
%252 = llvm.add %246, %187 overflow<nsw> : i64
%253 = llvm.intr.smax(%251, %252) : (i64, i64) -> i64
llvm.store %253, %250 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : i64, !llvm.ptr
llvm.store %253, %55 {alignment = 8 : i64, noalias_scopes = [#alias_scope3]} : i64, !llvm.ptr
%254 = llvm.getelementptr inbounds|nuw %55[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%255 = llvm.load %254 {alignment = 8 : i64} : !llvm.ptr -> i64
%256 = llvm.getelementptr inbounds|nuw %55[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%257 = llvm.load %256 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.intr.lifetime.end %55 : !llvm.ptr
llvm.intr.lifetime.end %54 : !llvm.ptr
%258 = llvm.getelementptr inbounds|nuw %186[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%259 = llvm.load %258 {alignment = 8 : i64} : !llvm.ptr -> i64
%260 = llvm.icmp "slt" %259, %36 : i64
llvm.cond_br %260, ^bb31, ^bb32
^bb31:
%261 = llvm.getelementptr inbounds|nuw %186[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %36, %261 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb32
^bb32:
%262 = llvm.getelementptr inbounds|nuw %186[%43] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%263 = llvm.getelementptr inbounds|nuw %186[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%264 = llvm.load %263 {alignment = 8 : i64} : !llvm.ptr -> i64
%265 = llvm.icmp "eq" %264, %36 : i64
llvm.cond_br %265, ^bb35(%36 : i64), ^bb33(%264 : i64)
^bb33(%266: i64):
%267 = llvm.load %262 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%268 = llvm.getelementptr %267[%266] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%269 = llvm.getelementptr %268[%46] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%270 = llvm.load %269 {alignment = 8 : i64} : !llvm.ptr -> i64
%271 = llvm.icmp "slt" %270, %187 : i64
llvm.cond_br %271, ^bb35(%266 : i64), ^bb34
^bb34:
%272 = llvm.add %266, %39 overflow<nsw> : i64
llvm.store %272, %263 {alignment = 8 : i64} : i64, !llvm.ptr
%273 = llvm.icmp "eq" %272, %36 : i64
llvm.cond_br %273, ^bb35(%36 : i64), ^bb33(%272 : i64)
^bb35(%274: i64):
%275 = llvm.load %262 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%276 = llvm.add %274, %255 overflow<nsw> : i64
%277 = llvm.shl %276, %47 : i64
%278 = llvm.add %277, %18 : i64
%279 = llvm.call @realloc(%275, %278) {no_unwind} : (!llvm.ptr, i64) -> !llvm.ptr
llvm.store %279, %262 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%280 = llvm.icmp "eq" %279, %27 : !llvm.ptr
llvm.cond_br %280, ^bb37, ^bb36
^bb36:
%281 = llvm.icmp "sgt" %255, %36 : i64
llvm.cond_br %281, ^bb38(%36 : i64), ^bb39
^bb37:
llvm.call @__cotan_mpi_fault(%53) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb38(%282: i64):
%283 = llvm.load %262 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%284 = llvm.load %263 {alignment = 8 : i64} : !llvm.ptr -> i64
%285 = llvm.add %284, %22 overflow<nsw> : i64
llvm.store %285, %263 {alignment = 8 : i64} : i64, !llvm.ptr
%286 = llvm.getelementptr inbounds %283[%284] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%287 = llvm.getelementptr inbounds|nuw %257[%282] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
"llvm.intr.memcpy"(%286, %287, %18) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%288 = llvm.add %282, %22 overflow<nsw, nuw> : i64
%289 = llvm.icmp "eq" %288, %255 : i64
llvm.cond_br %289, ^bb39, ^bb38(%288 : i64)
^bb39:
%290 = llvm.getelementptr inbounds|nuw %186[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %48, %258 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %48, %290 {alignment = 8 : i64} : i64, !llvm.ptr
%291 = llvm.load %157 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%292 = llvm.icmp "eq" %291, %27 : !llvm.ptr
llvm.cond_br %292, ^bb65(%64, %62 : !llvm.ptr, !llvm.ptr), ^bb40
^bb40:
%293 = llvm.getelementptr inbounds|nuw %157[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%294 = llvm.load %293 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.cond_br %177, ^bb65(%64, %62 : !llvm.ptr, !llvm.ptr), ^bb41
^bb41:
%295 = llvm.getelementptr inbounds|nuw %64[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%296 = llvm.load %295 {alignment = 2 : i64} : !llvm.ptr -> i8
%297 = llvm.trunc %296 overflow<nuw> : i8 to i1
%298 = llvm.icmp "slt" %294, %0 : i32
%299 = llvm.select %297, %15, %298 : i1, i1
llvm.cond_br %299, ^bb65(%64, %62 : !llvm.ptr, !llvm.ptr), ^bb42(%24 : i32)
^bb42(%300: i32):
%301 = llvm.call @__cotan_mpi_allocate(%30, %115) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
llvm.call @__cotan_mpi_exchange(%64, %300, %301, %49) : (!llvm.ptr {llvm.nonnull, llvm.readonly}, i32, !llvm.ptr, i32) -> ()
%302 = llvm.add %300, %0 overflow<nsw, nuw> : i32
%303 = llvm.icmp "eq" %302, %294 : i32
llvm.cond_br %303, ^bb65(%64, %62 : !llvm.ptr, !llvm.ptr), ^bb42(%302 : i32)
^bb43:
llvm.cond_br %174, ^bb44, ^bb70
^bb44:
%304 = llvm.load %64 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%305 = llvm.ptrtoint %304 : !llvm.ptr to i64
%306 = llvm.call @__cotan_mpi_entry(%38, %305, %36) : (i64, i64, i64) -> !llvm.ptr
%307 = llvm.getelementptr inbounds|nuw %306[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%308 = llvm.load %307 {alignment = 8 : i64} : !llvm.ptr -> i64
%309 = llvm.icmp "eq" %308, %36 : i64
%310 = llvm.getelementptr inbounds|nuw %64[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%311 = llvm.load %310 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%312 = llvm.icmp "ne" %311, %27 : !llvm.ptr
%313 = llvm.select %309, %312, %37 : i1, i1
llvm.cond_br %313, ^bb45, ^bb46
^bb45:
llvm.call @__cotan_mpi_fault(%44) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb46:
llvm.cond_br %312, ^bb49, ^bb47
^bb47:
%314 = llvm.call @__cotan_mpi_entry(%38, %305, %36) : (i64, i64, i64) -> !llvm.ptr
%315 = llvm.getelementptr inbounds|nuw %314[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%316 = llvm.load %315 {alignment = 8 : i64} : !llvm.ptr -> i64
%317 = llvm.icmp "sgt" %316, %39 : i64
llvm.cond_br %317, ^bb49, ^bb48
^bb48:
llvm.call @__cotan_mpi_fault(%40) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb49:
%318 = llvm.icmp "eq" %311, %27 : !llvm.ptr
llvm.cond_br %318, ^bb51, ^bb50
^bb50:
llvm.call @__cotan_mpi_after_receive(%157, %62) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb51
^bb51:
"llvm.intr.memset"(%57, %21, %19) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.intr.lifetime.start %56 : !llvm.ptr
%319 = llvm.getelementptr inbounds|nuw %62[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%320 = llvm.load %319 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%321 = llvm.icmp "eq" %320, %22 : i64
llvm.cond_br %321, ^bb52, ^bb56(%22 : i64)
^bb52:
%322 = llvm.getelementptr inbounds|nuw %62[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%323 = llvm.load %322 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> !llvm.ptr
%324 = llvm.load %323 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%325 = llvm.icmp "eq" %324, %36 : i64
llvm.cond_br %325, ^bb53, ^bb56(%22 : i64)
^bb53:
%326 = llvm.getelementptr inbounds|nuw %323[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%327 = llvm.load %326 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%328 = llvm.load %162 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%329 = llvm.icmp "eq" %327, %328 : i64
llvm.cond_br %329, ^bb54, ^bb56(%22 : i64)
^bb54:
%330 = llvm.getelementptr inbounds|nuw %62[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%331 = llvm.load %330 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%332 = llvm.icmp "eq" %331, %328 : i64
llvm.cond_br %332, ^bb55, ^bb56(%22 : i64)
^bb55:
%333 = llvm.load %114 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%334 = llvm.sdiv %333, %331 : i64
%335 = llvm.add %334, %22 overflow<nsw> : i64
llvm.br ^bb56(%335 : i64)
^bb56(%336: i64):
%337 = llvm.load %114 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%338 = llvm.icmp "sgt" %337, %36 : i64
llvm.cond_br %338, ^bb57, ^bb64(%337 : i64)
^bb57:
%339 = llvm.getelementptr inbounds|nuw %62[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%340 = llvm.getelementptr inbounds|nuw %56[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%341 = llvm.getelementptr inbounds|nuw %56[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%342 = llvm.getelementptr inbounds|nuw %56[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%343 = llvm.getelementptr inbounds|nuw %56[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%344 = llvm.getelementptr inbounds|nuw %62[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb58(%36 : i64)
^bb58(%345: i64):
%346 = llvm.load %319 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%347 = llvm.icmp "sgt" %346, %36 : i64
llvm.cond_br %347, ^bb59, ^bb63
^bb59:
%348 = llvm.load %339 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb60(%348 : !llvm.ptr)
^bb60(%349: !llvm.ptr):
%350 = llvm.getelementptr inbounds|nuw %349[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%351 = llvm.load %350 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%352 = llvm.add %351, %345 overflow<nsw> : i64
%353 = llvm.getelementptr inbounds|nuw %349[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%354 = llvm.load %353 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%355 = llvm.mul %354, %336 overflow<nsw> : i64
%356 = llvm.load %114 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%357 = llvm.sub %356, %352 overflow<nsw> : i64
%358 = llvm.intr.smin(%355, %357) : (i64, i64) -> i64
%359 = llvm.getelementptr inbounds|nuw %349[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%360 = llvm.load %359 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i32
%361 = llvm.icmp "eq" %360, %41 : i32
%362 = llvm.icmp "eq" %360, %42 : i32
%363 = llvm.or %361, %362 : i1
%364 = llvm.icmp "sgt" %358, %36 : i64
%365 = llvm.and %363, %364 : i1
llvm.cond_br %365, ^bb61, ^bb62
^bb61:
llvm.store %352, %56 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : i64, !llvm.ptr
llvm.store %352, %340 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : i64, !llvm.ptr
llvm.store %358, %341 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : i64, !llvm.ptr
llvm.store %360, %342 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : i32, !llvm.ptr
llvm.store %24, %343 {alignment = 4 : i64, noalias_scopes = [#alias_scope4]} : i32, !llvm.ptr
llvm.call fastcc @__cotan_mpi_buffers.append(%57, %56) : (!llvm.ptr {llvm.align = 8 : i64, llvm.nonnull}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.run", (i64, i64, i64, i32)>, llvm.nonnull}) -> ()
llvm.br ^bb62
^bb62:
%366 = llvm.getelementptr inbounds|nuw %349[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%367 = llvm.load %339 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> !llvm.ptr
%368 = llvm.load %319 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%369 = llvm.getelementptr inbounds %367[%368] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%370 = llvm.icmp "ult" %366, %369 : !llvm.ptr
llvm.cond_br %370, ^bb60(%366 : !llvm.ptr), ^bb63
^bb63:
%371 = llvm.load %344 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%372 = llvm.mul %371, %336 overflow<nsw> : i64
%373 = llvm.add %372, %345 overflow<nsw> : i64
%374 = llvm.load %114 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i64
%375 = llvm.icmp "slt" %373, %374 : i64
llvm.cond_br %375, ^bb58(%373 : i64), ^bb64(%374 : i64)
^bb64(%376: i64):
%377 = llvm.getelementptr inbounds|nuw %62[%43] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%378 = llvm.load %377 {alignment = 8 : i64, noalias_scopes = [#alias_scope4]} : !llvm.ptr -> i8
%379 = llvm.getelementptr inbounds|nuw %57[%18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %378, %379 {alignment = 8 : i64} : i8, !llvm.ptr
%380 = llvm.getelementptr inbounds|nuw %57[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%381 = llvm.load %380 {alignment = 8 : i64} : !llvm.ptr -> i64
%382 = llvm.intr.smax(%381, %376) : (i64, i64) -> i64
llvm.store %382, %380 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %382, %57 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.intr.lifetime.end %56 : !llvm.ptr
"llvm.intr.memcpy"(%105, %57, %19) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb65(%62, %64 : !llvm.ptr, !llvm.ptr)
^bb65(%383: !llvm.ptr, %384: !llvm.ptr):
llvm.store %27, %65 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%385 = llvm.getelementptr inbounds|nuw %65[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%386 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.store %386, %385 {alignment = 8 : i64} : i32, !llvm.ptr
%387 = llvm.getelementptr inbounds|nuw %65[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %24, %387 {alignment = 4 : i64} : i32, !llvm.ptr
%388 = llvm.getelementptr inbounds|nuw %65[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%388, %384, %50) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%389 = llvm.getelementptr inbounds|nuw %65[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%389, %383, %50) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%390 = llvm.getelementptr inbounds|nuw %65[%51] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%390, %21, %43) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%391 = llvm.load %157 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%392 = llvm.icmp "eq" %391, %27 : !llvm.ptr
llvm.cond_br %392, ^bb67, ^bb66
^bb66:
llvm.call @__cotan_mpi_record(%157, %65) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb70
^bb67:
%393 = llvm.getelementptr inbounds|nuw %157[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%394 = llvm.load %393 {alignment = 8 : i64} : !llvm.ptr -> i32
%395 = llvm.icmp "sgt" %394, %24 : i32
llvm.cond_br %395, ^bb68, ^bb70
^bb68:
%396 = llvm.getelementptr inbounds|nuw %65[%31] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb69(%24 : i32)
^bb69(%397: i32):
%398 = llvm.load %396 {alignment = 8 : i64} : !llvm.ptr -> i64
%399 = llvm.call @__cotan_mpi_allocate(%30, %398) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
llvm.call @__cotan_mpi_exchange(%388, %397, %399, %52) : (!llvm.ptr {llvm.nonnull, llvm.readonly}, i32, !llvm.ptr, i32) -> ()
llvm.call @__cotan_mpi_exchange(%389, %397, %399, %41) : (!llvm.ptr {llvm.nonnull, llvm.readonly}, i32, !llvm.ptr, i32) -> ()
%400 = llvm.add %397, %0 overflow<nsw, nuw> : i32
%401 = llvm.icmp "eq" %400, %394 : i32
llvm.cond_br %401, ^bb70, ^bb69(%400 : i32)
^bb70:
llvm.return %146 : i32
}
llvm.func @MPI_Pack(!llvm.ptr, i32, i64, !llvm.ptr, i32, !llvm.ptr, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Unpack(!llvm.ptr, i32, !llvm.ptr, !llvm.ptr, i32, i64, i64) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_give(!llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @__cotan_mpi_record(!llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_mpi_reverse_pack(%arg0: !llvm.ptr {llvm.readonly}, %arg1: i32) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(144 : i64) : i64
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.constant(0 : i32) : i32
%3 = llvm.mlir.constant(248 : i64) : i64
%4 = llvm.mlir.constant(48 : i64) : i64
%5 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%6 = llvm.getelementptr inbounds|nuw %5[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%7 = llvm.mlir.constant(3 : i32) : i32
%8 = llvm.mlir.constant(5 : i32) : i32
%9 = llvm.mlir.constant(1 : i32) : i32
%10 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.getelementptr inbounds|nuw %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.icmp "sgt" %arg1, %2 : i32
llvm.cond_br %12, ^bb1, ^bb3
^bb1:
%13 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%2 : i32)
^bb2(%14: i32):
%15 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> i64
%16 = llvm.call tail @__cotan_mpi_allocate(%6, %15) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
llvm.call tail @__cotan_mpi_exchange(%10, %14, %16, %7) : (!llvm.ptr {llvm.nonnull, llvm.readonly}, i32, !llvm.ptr, i32) -> ()
llvm.call tail @__cotan_mpi_exchange(%11, %14, %16, %8) : (!llvm.ptr {llvm.nonnull, llvm.readonly}, i32, !llvm.ptr, i32) -> ()
%17 = llvm.add %14, %9 overflow<nsw, nuw> : i32
%18 = llvm.icmp "eq" %17, %arg1 : i32
llvm.cond_br %18, ^bb3, ^bb2(%17 : i32)
^bb3:
llvm.return
}
llvm.func @__cotan_mpi_entry(i64, i64, i64) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @malloc(i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @MPI_Type_get_extent(i64, !llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Type_get_envelope(i64, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_buffers.append_predefined(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: i64, %arg2: i32) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(0 : i8) : i8
%2 = llvm.mlir.constant(256 : i64) : i64
%3 = llvm.mlir.constant(true) : i1
%4 = llvm.mlir.constant(1598640205 : i32) : i32
%5 = llvm.mlir.addressof @__cotan_mpi_buffers.str.7 : !llvm.ptr
%6 = llvm.mlir.addressof @__cotan_mpi_buffers.str.8 : !llvm.ptr
%7 = llvm.mlir.zero : !llvm.ptr
%8 = llvm.mlir.addressof @__cotan_mpi_buffers.str.9 : !llvm.ptr
%9 = llvm.mlir.constant(4 : i64) : i64
%10 = llvm.mlir.constant(50 : i8) : i8
%11 = llvm.mlir.addressof @__cotan_mpi_buffers.str.10 : !llvm.ptr
%12 = llvm.mlir.constant(false) : i1
%13 = llvm.mlir.addressof @__cotan_mpi_buffers.str.11 : !llvm.ptr
%14 = llvm.mlir.constant(7 : i64) : i64
%15 = llvm.mlir.constant(0 : i32) : i32
%16 = llvm.mlir.constant(-4 : i32) : i32
%17 = llvm.mlir.constant(14 : i32) : i32
%18 = llvm.mlir.addressof @__cotan_mpi_buffers.str.12 : !llvm.ptr
%19 = llvm.mlir.addressof @__cotan_mpi_buffers.str.13 : !llvm.ptr
%20 = llvm.mlir.addressof @__cotan_mpi_buffers.str.14 : !llvm.ptr
%21 = llvm.mlir.addressof @__cotan_mpi_buffers.str.15 : !llvm.ptr
%22 = llvm.mlir.addressof @__cotan_mpi_buffers.str.17 : !llvm.ptr
%23 = llvm.mlir.constant(3 : i32) : i32
%24 = llvm.mlir.addressof @__cotan_mpi_buffers.str.18 : !llvm.ptr
%25 = llvm.mlir.addressof @__cotan_mpi_buffers.str.19 : !llvm.ptr
%26 = llvm.mlir.addressof @__cotan_mpi_buffers.str.20 : !llvm.ptr
%27 = llvm.mlir.constant(2 : i32) : i32
%28 = llvm.mlir.constant(16 : i64) : i64
%29 = llvm.mlir.constant(24 : i64) : i64
%30 = llvm.mlir.constant(28 : i64) : i64
%31 = llvm.mlir.constant(4 : i32) : i32
%32 = llvm.mlir.constant(8 : i64) : i64
%33 = llvm.mlir.addressof @__cotan_mpi_buffers.str.16 : !llvm.ptr
%34 = llvm.alloca %0 x !llvm.array<256 x i8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%35 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%36 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
%37 = llvm.alloca %0 x !llvm.struct<"struct.run", (i64, i64, i64, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%38 = llvm.alloca %0 x !llvm.struct<"struct.run", (i64, i64, i64, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
"llvm.intr.memset"(%34, %1, %2) <{arg_attrs = [{llvm.align = 16 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%39 = llvm.call @MPI_Type_size(%arg1, %36) : (i64, !llvm.ptr {llvm.nonnull}) -> i32
llvm.switch %arg2 : i32, ^bb3 [
0: ^bb1,
15: ^bb6(%3 : i1)
]
^bb1:
%40 = llvm.call @MPI_Type_get_name(%arg1, %34, %35) : (i64, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%41 = llvm.load %34 {alignment = 16 : i64} : !llvm.ptr -> i32
%42 = llvm.icmp "eq" %41, %4 : i32
llvm.cond_br %42, ^bb3, ^bb2
^bb2:
llvm.call @__cotan_mpi_fault(%5) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb3:
%43 = llvm.call @strstr(%34, %6) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%44 = llvm.icmp "eq" %43, %7 : !llvm.ptr
llvm.cond_br %44, ^bb4, ^bb6(%3 : i1)
^bb4:
%45 = llvm.call @strstr(%34, %8) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%46 = llvm.icmp "eq" %45, %7 : !llvm.ptr
llvm.cond_br %46, ^bb5, ^bb6(%3 : i1)
^bb5:
%47 = llvm.getelementptr inbounds|nuw %34[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%48 = llvm.load %47 {alignment = 4 : i64} : !llvm.ptr -> i8
%49 = llvm.icmp "eq" %48, %10 : i8
llvm.br ^bb6(%49 : i1)
^bb6(%50: i1):
%51 = llvm.call @strstr(%34, %11) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%52 = llvm.icmp "eq" %51, %7 : !llvm.ptr
llvm.cond_br %52, ^bb8(%12 : i1), ^bb7
^bb7:
%53 = llvm.call @bcmp(%34, %13, %14) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i64) -> i32
%54 = llvm.icmp "ne" %53, %15 : i32
llvm.br ^bb8(%54 : i1)
^bb8(%55: i1):
%56 = llvm.load %36 {alignment = 4 : i64} : !llvm.ptr -> i32
%57 = llvm.select %55, %16, %15 : i1, i32
%58 = llvm.add %57, %56 : i32
%59 = llvm.icmp "eq" %arg2, %17 : i32
llvm.cond_br %59, ^bb14, ^bb9
^bb9:
llvm.cond_br %50, ^bb10, ^bb11
^bb10:
%60 = llvm.call @strstr(%34, %18) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%61 = llvm.icmp "eq" %60, %7 : !llvm.ptr
llvm.cond_br %61, ^bb14, ^bb11
^bb11:
%62 = llvm.call @strstr(%34, %19) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%63 = llvm.icmp "eq" %62, %7 : !llvm.ptr
llvm.cond_br %63, ^bb12, ^bb14
^bb12:
%64 = llvm.call @strstr(%34, %20) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%65 = llvm.icmp "eq" %64, %7 : !llvm.ptr
llvm.cond_br %65, ^bb13, ^bb14
^bb13:
%66 = llvm.call @strstr(%34, %21) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%67 = llvm.icmp "eq" %66, %7 : !llvm.ptr
llvm.cond_br %67, ^bb16, ^bb14
^bb14:
%68 = llvm.select %50, %27, %0 : i1, i32
%69 = llvm.sdiv %58, %68 : i32
llvm.switch %69 : i32, ^bb15 [
8: ^bb21(%69 : i32),
4: ^bb21(%69 : i32)
]
^bb15:
llvm.call @__cotan_mpi_fault(%33) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb16:
%70 = llvm.call @strstr(%34, %22) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%71 = llvm.icmp "eq" %70, %7 : !llvm.ptr
llvm.cond_br %71, ^bb17, ^bb21(%23 : i32)
^bb17:
%72 = llvm.icmp "eq" %56, %0 : i32
llvm.cond_br %72, ^bb18, ^bb21(%15 : i32)
^bb18:
%73 = llvm.call @strstr(%34, %24) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%74 = llvm.icmp "eq" %73, %7 : !llvm.ptr
llvm.cond_br %74, ^bb19, ^bb21(%15 : i32)
^bb19:
%75 = llvm.call @strstr(%34, %25) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%76 = llvm.icmp "eq" %75, %7 : !llvm.ptr
llvm.cond_br %76, ^bb20, ^bb21(%15 : i32)
^bb20:
%77 = llvm.call @strstr(%34, %26) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> !llvm.ptr
%78 = llvm.icmp "eq" %77, %7 : !llvm.ptr
%79 = llvm.select %78, %27, %0 : i1, i32
llvm.br ^bb21(%79 : i32)
^bb21(%80: i32):
%81 = llvm.icmp "eq" %56, %15 : i32
llvm.cond_br %81, ^bb23, ^bb22
^bb22:
%82 = llvm.getelementptr inbounds|nuw %37[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%83 = llvm.sext %58 : i32 to i64
"llvm.intr.memset"(%37, %1, %28) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %83, %82 {alignment = 8 : i64} : i64, !llvm.ptr
%84 = llvm.getelementptr inbounds|nuw %37[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %80, %84 {alignment = 8 : i64} : i32, !llvm.ptr
%85 = llvm.getelementptr inbounds|nuw %37[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %15, %85 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.call fastcc @__cotan_mpi_buffers.append(%arg0, %37) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.run", (i64, i64, i64, i32)>, llvm.nonnull}) -> ()
llvm.br ^bb23
^bb23:
llvm.cond_br %55, ^bb24, ^bb25
^bb24:
%86 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%87 = llvm.load %36 {alignment = 4 : i64} : !llvm.ptr -> i32
%88 = llvm.sext %87 : i32 to i64
%89 = llvm.icmp "sgt" %86, %88 : i64
%90 = llvm.intr.smax(%58, %31) : (i32, i32) -> i32
%91 = llvm.select %89, %90, %58 : i1, i32
%92 = llvm.sext %91 : i32 to i64
llvm.store %92, %38 {alignment = 8 : i64} : i64, !llvm.ptr
%93 = llvm.getelementptr inbounds|nuw %38[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%94 = llvm.sext %58 : i32 to i64
llvm.store %94, %93 {alignment = 8 : i64} : i64, !llvm.ptr
%95 = llvm.getelementptr inbounds|nuw %38[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %9, %95 {alignment = 8 : i64} : i64, !llvm.ptr
%96 = llvm.getelementptr inbounds|nuw %38[%29] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %15, %96 {alignment = 8 : i64} : i32, !llvm.ptr
%97 = llvm.getelementptr inbounds|nuw %38[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %15, %97 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.call fastcc @__cotan_mpi_buffers.append(%arg0, %38) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.run", (i64, i64, i64, i32)>, llvm.nonnull}) -> ()
llvm.br ^bb25
^bb25:
%98 = llvm.load %36 {alignment = 4 : i64} : !llvm.ptr -> i32
%99 = llvm.sext %98 : i32 to i64
%100 = llvm.getelementptr inbounds|nuw %arg0[%32] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %99, %100 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func @MPI_Type_get_contents(i64, i32, i32, i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_buffers.append_elements(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: !llvm.ptr {llvm.nonnull, llvm.readonly}, %arg2: i64, %arg3: i64 {llvm.range = #llvm.constant_range<i64, -2147483648, 2147483648>}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(16 : i64) : i64
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.constant(0 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(28 : i64) : i64
%7 = llvm.mlir.constant(0 : i32) : i32
%8 = llvm.mlir.constant(32 : i64) : i64
%9 = llvm.alloca %0 x !llvm.struct<"struct.run", (i64, i64, i64, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%10 = llvm.getelementptr inbounds|nuw %arg1[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> i64
%12 = llvm.icmp "eq" %11, %2 : i64
llvm.cond_br %12, ^bb1, ^bb4(%2 : i64)
^bb1:
%13 = llvm.getelementptr inbounds|nuw %arg1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%16 = llvm.icmp "eq" %15, %4 : i64
llvm.cond_br %16, ^bb2, ^bb4(%2 : i64)
^bb2:
%17 = llvm.getelementptr inbounds|nuw %14[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> i64
%20 = llvm.icmp "eq" %18, %19 : i64
llvm.cond_br %20, ^bb3, ^bb4(%2 : i64)
^bb3:
%21 = llvm.getelementptr inbounds|nuw %arg1[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i64
%23 = llvm.icmp "eq" %22, %19 : i64
%24 = llvm.select %23, %arg3, %2 : i1, i64
llvm.br ^bb4(%24 : i64)
^bb4(%25: i64):
%26 = llvm.icmp "sgt" %arg3, %4 : i64
llvm.cond_br %26, ^bb5, ^bb10
^bb5:
%27 = llvm.getelementptr inbounds|nuw %arg1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.getelementptr inbounds|nuw %9[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.getelementptr inbounds|nuw %9[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%31 = llvm.getelementptr inbounds|nuw %9[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.getelementptr inbounds|nuw %9[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.getelementptr inbounds|nuw %arg1[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%34 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb6(%4 : i64)
^bb6(%35: i64):
%36 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> i64
%37 = llvm.icmp "sgt" %36, %4 : i64
llvm.cond_br %37, ^bb7, ^bb9
^bb7:
%38 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb8(%38 : !llvm.ptr)
^bb8(%39: !llvm.ptr):
%40 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> i64
%41 = llvm.mul %40, %35 overflow<nsw> : i64
%42 = llvm.add %41, %arg2 overflow<nsw> : i64
%43 = llvm.load %39 {alignment = 8 : i64} : !llvm.ptr -> i64
%44 = llvm.add %42, %43 overflow<nsw> : i64
llvm.store %44, %9 {alignment = 8 : i64} : i64, !llvm.ptr
%45 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%46 = llvm.getelementptr inbounds|nuw %39[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%47 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> i64
%48 = llvm.add %47, %45 overflow<nsw> : i64
llvm.store %48, %28 {alignment = 8 : i64} : i64, !llvm.ptr
%49 = llvm.getelementptr inbounds|nuw %39[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%50 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> i64
%51 = llvm.mul %50, %25 overflow<nsw> : i64
llvm.store %51, %30 {alignment = 8 : i64} : i64, !llvm.ptr
%52 = llvm.getelementptr inbounds|nuw %39[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%53 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> i32
llvm.store %53, %31 {alignment = 8 : i64} : i32, !llvm.ptr
llvm.store %7, %32 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.call fastcc tail @__cotan_mpi_buffers.append(%arg0, %9) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.run", (i64, i64, i64, i32)>, llvm.nonnull}) -> ()
%54 = llvm.getelementptr inbounds|nuw %39[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%55 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%56 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> i64
%57 = llvm.getelementptr inbounds %55[%56] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%58 = llvm.icmp "ult" %54, %57 : !llvm.ptr
llvm.cond_br %58, ^bb8(%54 : !llvm.ptr), ^bb9
^bb9:
%59 = llvm.add %35, %25 overflow<nsw> : i64
%60 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> i64
%61 = llvm.mul %60, %25 overflow<nsw> : i64
%62 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
%63 = llvm.add %62, %61 overflow<nsw> : i64
llvm.store %63, %34 {alignment = 8 : i64} : i64, !llvm.ptr
%64 = llvm.icmp "slt" %59, %arg3 : i64
llvm.cond_br %64, ^bb6(%59 : i64), ^bb10
^bb10:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_buffers.append_subarray(%arg0: !llvm.ptr {llvm.nonnull}, %arg1: !llvm.ptr {llvm.nonnull, llvm.readonly}, %arg2: !llvm.ptr {llvm.readonly}, %arg3: i32, %arg4: i32, %arg5: i64) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(3 : i32) : i32
%1 = llvm.mlir.addressof @ompi_mpi_comm_world : !llvm.ptr
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(56 : i32) : i32
%4 = llvm.mlir.constant(0 : i32) : i32
%5 = llvm.mlir.constant(-1 : i32) : i32
%6 = llvm.mlir.constant(1 : i32) : i32
%7 = llvm.mlir.constant(0 : i64) : i64
%8 = llvm.mlir.constant(1 : i64) : i64
%9 = llvm.mul %arg3, %0 overflow<nsw> : i32
%10 = llvm.sext %9 : i32 to i64
%11 = llvm.getelementptr inbounds %arg2[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%12 = llvm.load %11 {alignment = 4 : i64} : !llvm.ptr -> i32
%13 = llvm.icmp "eq" %1, %2 : !llvm.ptr
%14 = llvm.select %13, %3, %4 : i1, i32
%15 = llvm.icmp "eq" %12, %14 : i32
%16 = llvm.xor %arg4, %5 : i32
%17 = llvm.add %arg3, %16 : i32
%18 = llvm.select %15, %arg4, %17 : i1, i32
%19 = llvm.add %18, %arg3 overflow<nsw> : i32
%20 = llvm.sext %19 : i32 to i64
%21 = llvm.getelementptr inbounds %arg2[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%22 = llvm.load %21 {alignment = 4 : i64} : !llvm.ptr -> i32
%23 = llvm.sext %18 : i32 to i64
%24 = llvm.getelementptr inbounds %arg2[%23] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%25 = llvm.load %24 {alignment = 4 : i64} : !llvm.ptr -> i32
%26 = llvm.sext %25 : i32 to i64
%27 = llvm.mul %arg5, %26 overflow<nsw> : i64
%28 = llvm.shl %arg3, %6 overflow<nsw> : i32
%29 = llvm.add %18, %28 overflow<nsw> : i32
%30 = llvm.sext %29 : i32 to i64
%31 = llvm.getelementptr inbounds %arg2[%30] : (!llvm.ptr, i64) -> !llvm.ptr, i32
%32 = llvm.load %31 {alignment = 4 : i64} : !llvm.ptr -> i32
%33 = llvm.sext %32 : i32 to i64
%34 = llvm.add %27, %33 overflow<nsw> : i64
%35 = llvm.add %arg3, %5 overflow<nsw> : i32
%36 = llvm.icmp "eq" %arg4, %35 : i32
llvm.cond_br %36, ^bb3, ^bb1
^bb1:
%37 = llvm.icmp "sgt" %22, %4 : i32
llvm.cond_br %37, ^bb2, ^bb5
^bb2:
%38 = llvm.add %arg4, %6 overflow<nsw> : i32
%39 = llvm.zext nneg %22 : i32 to i64
llvm.br ^bb4(%7 : i64)
^bb3:
%40 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> i64
%41 = llvm.mul %40, %34 overflow<nsw> : i64
%42 = llvm.sext %22 : i32 to i64
llvm.call fastcc tail @__cotan_mpi_buffers.append_elements(%arg0, %arg1, %41, %42) : (!llvm.ptr, !llvm.ptr, i64, i64) -> ()
llvm.br ^bb5
^bb4(%43: i64):
%44 = llvm.add %34, %43 overflow<nsw> : i64
llvm.call fastcc tail @__cotan_mpi_buffers.append_subarray(%arg0, %arg1, %arg2, %arg3, %38, %44) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, i32, i64) -> ()
%45 = llvm.add %43, %8 overflow<nsw, nuw> : i64
%46 = llvm.icmp "eq" %45, %39 : i64
llvm.cond_br %46, ^bb5, ^bb4(%45 : i64)
^bb5:
llvm.return
}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_buffers.append(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.run", (i64, i64, i64, i32)>, llvm.readonly}) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(16 : i64) : i64
%1 = llvm.mlir.constant(0 : i64) : i64
%2 = llvm.mlir.zero : !llvm.ptr
%3 = llvm.mlir.constant(24 : i64) : i64
%4 = llvm.mlir.constant(-32 : i64) : i64
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(2 : i64) : i64
%7 = llvm.mlir.constant(6 : i64) : i64
%8 = llvm.mlir.constant(32 : i64) : i64
%9 = llvm.mlir.constant(48 : i64) : i64
%10 = llvm.mlir.addressof @__cotan_mpi_state : !llvm.ptr
%11 = llvm.getelementptr inbounds|nuw %10[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%12 = llvm.mlir.constant(5 : i64) : i64
%13 = llvm.mlir.constant(1 : i64) : i64
%14 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%16 = llvm.icmp "eq" %15, %1 : i64
llvm.cond_br %16, ^bb2(%2 : !llvm.ptr), ^bb1
^bb1:
%17 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%19 = llvm.getelementptr %18[%15] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
%20 = llvm.getelementptr %19[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb2(%20 : !llvm.ptr)
^bb2(%21: !llvm.ptr):
%22 = llvm.icmp "eq" %21, %2 : !llvm.ptr
llvm.cond_br %22, ^bb7, ^bb3
^bb3:
%23 = llvm.getelementptr inbounds|nuw %21[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i32
%25 = llvm.getelementptr inbounds|nuw %arg1[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> i32
%27 = llvm.icmp "eq" %24, %26 : i32
llvm.cond_br %27, ^bb4, ^bb7
^bb4:
%28 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> i64
%29 = llvm.getelementptr inbounds|nuw %21[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> i64
%31 = llvm.add %30, %28 overflow<nsw> : i64
%32 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> i64
%33 = llvm.icmp "eq" %31, %32 : i64
llvm.cond_br %33, ^bb5, ^bb7
^bb5:
%34 = llvm.getelementptr inbounds|nuw %21[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> i64
%36 = llvm.add %35, %30 overflow<nsw> : i64
%37 = llvm.getelementptr inbounds|nuw %arg1[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.icmp "eq" %36, %38 : i64
llvm.cond_br %39, ^bb6, ^bb7
^bb6:
%40 = llvm.getelementptr inbounds|nuw %arg1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> i64
%42 = llvm.add %41, %30 overflow<nsw> : i64
llvm.store %42, %29 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb12
^bb7:
%43 = llvm.intr.ctpop(%15) : (i64) -> i64
%44 = llvm.icmp "ult" %43, %6 : i64
llvm.cond_br %44, ^bb8, ^bb11
^bb8:
%45 = llvm.shl %15, %7 : i64
%46 = llvm.or disjoint %45, %8 : i64
%47 = llvm.call tail @__cotan_mpi_allocate(%11, %46) : (!llvm.ptr {llvm.nonnull}, i64) -> !llvm.ptr
llvm.cond_br %22, ^bb10, ^bb9
^bb9:
%48 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%49 = llvm.load %48 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%50 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%51 = llvm.shl %50, %12 : i64
"llvm.intr.memcpy"(%47, %49, %51) <{arg_attrs = [{llvm.align = 8 : i64}, {llvm.align = 8 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb10
^bb10:
%52 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %47, %52 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb11
^bb11:
%53 = llvm.getelementptr inbounds|nuw %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%54 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%55 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
%56 = llvm.add %55, %13 overflow<nsw> : i64
llvm.store %56, %14 {alignment = 8 : i64} : i64, !llvm.ptr
%57 = llvm.getelementptr inbounds %54[%55] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.run", (i64, i64, i64, i32)>
"llvm.intr.memcpy"(%57, %arg1, %8) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 8 : i64, llvm.nonnull}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb12
^bb12:
llvm.return
}
llvm.func @MPI_Type_free(!llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Type_size(i64, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @MPI_Type_get_name(i64, !llvm.ptr, !llvm.ptr) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @strstr(!llvm.ptr, !llvm.ptr) -> !llvm.ptr attributes {no_unwind}
llvm.func internal unnamed_addr fastcc @__cotan_mpi_buffers.declared_layout(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.noalias, llvm.nonnull, llvm.sret = !llvm.struct<"struct.layout", (i64, i64, i64, ptr, i8, i8)>}, %arg1: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(63 : i8) : i8
%2 = llvm.mlir.constant(0 : i8) : i8
%3 = llvm.mlir.constant(40 : i64) : i64
%4 = llvm.mlir.constant(32 : i64) : i64
%5 = llvm.mlir.constant(117 : i8) : i8
%6 = llvm.mlir.constant(10 : i32) : i32
%7 = llvm.mlir.constant(8 : i64) : i64
%8 = llvm.mlir.constant(16 : i64) : i64
%9 = llvm.mlir.constant(24 : i64) : i64
%10 = llvm.mlir.constant(28 : i64) : i64
%11 = llvm.mlir.constant(0 : i32) : i32
%12 = llvm.mlir.addressof @__cotan_mpi_buffers.str.1 : !llvm.ptr
%13 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
%14 = llvm.alloca %0 x !llvm.struct<"struct.run", (i64, i64, i64, i32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%15 = llvm.load %arg1 {alignment = 1 : i64} : !llvm.ptr -> i8
%16 = llvm.icmp "eq" %15, %1 : i8
llvm.cond_br %16, ^bb1, ^bb2
^bb1:
llvm.call tail @__cotan_mpi_fault(%12) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb2:
"llvm.intr.memset"(%arg0, %2, %3) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%17 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.icmp "eq" %15, %5 : i8
%19 = llvm.zext %18 : i1 to i8
llvm.store %19, %17 {alignment = 8 : i64} : i8, !llvm.ptr
%20 = llvm.zext %18 : i1 to i64
%21 = llvm.getelementptr inbounds|nuw %arg1[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%22 = llvm.call @strtol(%21, %13, %6) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i32) -> i64
%23 = llvm.getelementptr inbounds|nuw %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %22, %23 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %22, %arg0 {alignment = 8 : i64} : i64, !llvm.ptr
%24 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%25 = llvm.load %24 {alignment = 1 : i64} : !llvm.ptr -> i8
%26 = llvm.icmp "eq" %25, %2 : i8
llvm.cond_br %26, ^bb5, ^bb3
^bb3:
%27 = llvm.getelementptr inbounds|nuw %14[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%28 = llvm.getelementptr inbounds|nuw %14[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%29 = llvm.getelementptr inbounds|nuw %14[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.getelementptr inbounds|nuw %14[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.br ^bb4(%24 : !llvm.ptr)
^bb4(%31: !llvm.ptr):
%32 = llvm.call @strtol(%31, %13, %6) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, i32) -> i64
%33 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%34 = llvm.call @strtol(%33, %13, %6) {no_unwind} : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, i32) -> i64
llvm.store %32, %14 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %32, %27 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %34, %28 {alignment = 8 : i64} : i64, !llvm.ptr
%35 = llvm.trunc %34 : i64 to i32
llvm.store %35, %29 {alignment = 8 : i64} : i32, !llvm.ptr
llvm.store %11, %30 {alignment = 4 : i64} : i32, !llvm.ptr
llvm.call fastcc tail @__cotan_mpi_buffers.append(%arg0, %14) : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.run", (i64, i64, i64, i32)>, llvm.nonnull}) -> ()
%36 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%37 = llvm.load %36 {alignment = 1 : i64} : !llvm.ptr -> i8
%38 = llvm.icmp "eq" %37, %2 : i8
llvm.cond_br %38, ^bb5, ^bb4(%36 : !llvm.ptr)
^bb5:
llvm.return
}
llvm.func @strtol(!llvm.ptr {llvm.readonly}, !llvm.ptr, i32) -> i64 attributes {no_unwind}
llvm.func @__cotan_tape_bump(!llvm.ptr, i64, i64, !llvm.ptr) -> !llvm.ptr attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr @__cotan_mpi_buffers.apply_to_unions(%arg0: i32, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: i32) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(8 : i32) : i32
%2 = llvm.mlir.constant(4503599627370496 : i64) : i64
%3 = llvm.mlir.constant(1048576 : i64) : i64
%4 = llvm.mlir.constant(4 : i32) : i32
%5 = llvm.mlir.constant(3 : i32) : i32
%6 = llvm.mlir.constant(65 : i32) : i32
%7 = llvm.mlir.constant(0 : i64) : i64
%8 = llvm.mlir.constant(0 : i8) : i8
%9 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%10 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
%11 = llvm.sext %arg4 : i32 to i64
%12 = llvm.icmp "slt" %arg3, %11 : i64
llvm.cond_br %12, ^bb9, ^bb1
^bb1:
%13 = llvm.icmp "eq" %arg4, %1 : i32
%14 = llvm.select %13, %2, %3 : i1, i64
%15 = llvm.icmp "ult" %arg0, %4 : i32
%16 = llvm.shl %arg4, %5 overflow<nsw> : i32
%17 = llvm.sub %6, %16 overflow<nsw> : i32
%18 = llvm.zext nneg %17 : i32 to i64
llvm.br ^bb2(%11, %7 : i64, i64)
^bb2(%19: i64, %20: i64):
llvm.store %7, %9 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %7, %10 {alignment = 8 : i64} : i64, !llvm.ptr
%21 = llvm.getelementptr inbounds %arg1[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%9, %21, %11) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%22 = llvm.getelementptr inbounds %arg2[%20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memcpy"(%10, %22, %11) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
%23 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> i64
%24 = llvm.icmp "ne" %23, %7 : i64
%25 = llvm.icmp "ult" %23, %14 : i64
%26 = llvm.and %24, %25 : i1
llvm.cond_br %26, ^bb3, ^bb7
^bb3:
llvm.cond_br %15, ^bb5, ^bb4
^bb4:
%27 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> i64
%28 = llvm.shl %27, %18 : i64
%29 = llvm.icmp "eq" %28, %7 : i64
llvm.cond_br %29, ^bb5, ^bb6
^bb5:
"llvm.intr.memset"(%22, %8, %11) <{arg_attrs = [{llvm.align = 1 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb8
^bb6:
"llvm.intr.memset"(%21, %8, %11) <{arg_attrs = [{llvm.align = 1 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb7
^bb7:
llvm.call tail @__cotan_mpi_buffers.apply(%arg0, %21, %22, %11, %arg4) : (i32, !llvm.ptr, !llvm.ptr, i64, i32) -> ()
llvm.br ^bb8
^bb8:
%30 = llvm.add %19, %11 overflow<nsw> : i64
%31 = llvm.icmp "sgt" %30, %arg3 : i64
llvm.cond_br %31, ^bb9, ^bb2(%30, %19 : i64, i64)
^bb9:
llvm.return
}
llvm.func internal unnamed_addr @__cotan_mpi_buffers.apply(%arg0: i32, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: i32) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(5 : i32) : i32
%1 = llvm.mlir.constant(8 : i32) : i32
%2 = llvm.mlir.constant(false) : i1
%3 = llvm.mlir.constant(4 : i32) : i32
%4 = llvm.mlir.constant(4 : i64) : i64
%5 = llvm.mlir.constant(3 : i64) : i64
%6 = llvm.mlir.constant(0 : i64) : i64
%7 = llvm.mlir.constant(1 : i64) : i64
%8 = llvm.mlir.constant(8 : i64) : i64
%9 = llvm.mlir.constant(7 : i64) : i64
%10 = llvm.mlir.constant(2 : i32) : i32
%11 = llvm.mlir.constant(3 : i32) : i32
%12 = llvm.mlir.constant(0 : i8) : i8
%13 = llvm.icmp "eq" %arg0, %0 : i32
%14 = llvm.icmp "eq" %arg4, %1 : i32
%15 = llvm.select %13, %14, %2 : i1, i1
llvm.cond_br %15, ^bb1, ^bb3
^bb1:
%16 = llvm.sdiv %arg3, %8 : i64
%17 = llvm.icmp "sgt" %arg3, %9 : i64
llvm.cond_br %17, ^bb2(%6 : i64), ^bb9
^bb2(%18: i64):
%19 = llvm.getelementptr inbounds|nuw %arg2[%18] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%20 = llvm.load %19 {alignment = 1 : i64} : !llvm.ptr -> f64
%21 = llvm.getelementptr inbounds|nuw %arg1[%18] : (!llvm.ptr, i64) -> !llvm.ptr, f64
%22 = llvm.load %21 {alignment = 1 : i64} : !llvm.ptr -> f64
%23 = llvm.fadd %20, %22 : f64
llvm.store %23, %21 {alignment = 1 : i64} : f64, !llvm.ptr
%24 = llvm.add %18, %7 overflow<nsw, nuw> : i64
%25 = llvm.icmp "eq" %24, %16 : i64
llvm.cond_br %25, ^bb9, ^bb2(%24 : i64)
^bb3:
%26 = llvm.icmp "eq" %arg4, %3 : i32
%27 = llvm.select %13, %26, %2 : i1, i1
llvm.cond_br %27, ^bb4, ^bb6
^bb4:
%28 = llvm.sdiv %arg3, %4 : i64
%29 = llvm.icmp "sgt" %arg3, %5 : i64
llvm.cond_br %29, ^bb5(%6 : i64), ^bb9
^bb5(%30: i64):
%31 = llvm.getelementptr inbounds|nuw %arg2[%30] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%32 = llvm.load %31 {alignment = 1 : i64} : !llvm.ptr -> f32
%33 = llvm.getelementptr inbounds|nuw %arg1[%30] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%34 = llvm.load %33 {alignment = 1 : i64} : !llvm.ptr -> f32
%35 = llvm.fadd %32, %34 : f32
llvm.store %35, %33 {alignment = 1 : i64} : f32, !llvm.ptr
%36 = llvm.add %30, %7 overflow<nsw, nuw> : i64
%37 = llvm.icmp "eq" %36, %28 : i64
llvm.cond_br %37, ^bb9, ^bb5(%36 : i64)
^bb6:
llvm.switch %arg0 : i32, ^bb8 [
4: ^bb7,
1: ^bb7
]
^bb7:
"llvm.intr.memcpy"(%arg1, %arg2, %arg3) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb9
^bb8:
"llvm.intr.memcpy"(%arg2, %arg1, %arg3) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
llvm.br ^bb9
^bb9:
%38 = llvm.icmp "ult" %arg0, %10 : i32
llvm.cond_br %38, ^bb10, ^bb11
^bb10:
llvm.call tail @__cotan_mpi_report(%arg1, %arg3) : (!llvm.ptr, i64) -> ()
llvm.br ^bb11
^bb11:
%39 = llvm.icmp "ugt" %arg0, %10 : i32
llvm.cond_br %39, ^bb12, ^bb13
^bb12:
%40 = llvm.icmp "eq" %arg0, %11 : i32
%41 = llvm.select %40, %arg1, %arg2 : i1, !llvm.ptr
"llvm.intr.memset"(%41, %12, %arg3) <{arg_attrs = [{llvm.align = 1 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb13
^bb13:
llvm.return
}
llvm.func @__cotan_mpi_report(!llvm.ptr, i64) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func @realloc(!llvm.ptr {llvm.allocptr}, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @bcmp(!llvm.ptr, !llvm.ptr, i64) -> i32 attributes {no_unwind}
}
