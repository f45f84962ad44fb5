// Generated from tape_profile.c by tools/compile_runtime.py (6fb00dc93928b546).
// Defines __cotan_profile_bytes __cotan_profile_last __cotan_profile_free __cotan_print_profile __cotan_profile
module {
llvm.mlir.global linkonce_odr hidden @__cotan_profile() {addr_space = 0 : i32, alignment = 8 : i64, dso_local} : !llvm.struct<"struct.profile", (i64, i64, i64, i64, ptr, array<1021 x ptr>)> {
%0 = llvm.mlir.zero : !llvm.ptr
%1 = llvm.mlir.zero : !llvm.array<1021 x ptr>
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.zero : !llvm.struct<"struct.profile", (i64, i64, i64, i64, ptr, array<1021 x ptr>)>
llvm.return %3 : !llvm.struct<"struct.profile", (i64, i64, i64, i64, ptr, array<1021 x ptr>)>
}
llvm.mlir.global private unnamed_addr constant @__cotan_tape_profile.str("error: out of memory for measuring the tape\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_tape_profile.str.1("tape, as measured:\0A%10s %15s\0A\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_tape_profile.str.2("at peak\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_tape_profile.str.3("in all\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_tape_profile.str.4("all functions\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_tape_profile.str.5("%10s %3.0f%% %10s%*s%s\0A\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_tape_profile.str.6(dense<0> : tensor<1xi8>) {addr_space = 0 : i32, alignment = 1 : i64, dso_local} : !llvm.array<1 x i8>
llvm.mlir.global private unnamed_addr constant @__cotan_tape_profile.str.7("%.1f %cB\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_tape_profile.str.8(" KMGTPE\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_tape_profile.str.9("%d B\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global private unnamed_addr constant @__cotan_tape_profile.str.10("%d more\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
llvm.mlir.global_dtors dtors = [@__cotan_print_profile], priorities = [65535 : i32], data = [#llvm.zero]
llvm.func linkonce_odr hidden @__cotan_profile_bytes(%arg0: !llvm.ptr, %arg1: i64, %arg2: !llvm.ptr, %arg3: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.addressof @__cotan_profile : !llvm.ptr
%1 = llvm.mlir.constant(1 : i64) : i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(1021 : i64) : i64
%4 = llvm.mlir.constant(40 : i64) : i64
%5 = llvm.getelementptr inbounds|nuw %0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%6 = llvm.mlir.zero : !llvm.ptr
%7 = llvm.mlir.constant(8 : i64) : i64
%8 = llvm.mlir.constant(16 : i64) : i64
%9 = llvm.mlir.constant(32 : i64) : i64
%10 = llvm.getelementptr inbounds|nuw %0[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.mlir.constant(24 : i64) : i64
%12 = llvm.getelementptr inbounds|nuw %0[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.mlir.constant(3 : i64) : i64
%14 = llvm.mlir.constant(72 : i64) : i64
%15 = llvm.mlir.constant(0 : i8) : i8
%16 = llvm.mlir.constant(true) : i1
%17 = llvm.mlir.constant(48 : i64) : i64
%18 = llvm.getelementptr inbounds|nuw %0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%19 = llvm.mlir.addressof @__cotan_tape_profile.release : !llvm.ptr
%20 = llvm.mlir.addressof @__cotan_tape_profile.str : !llvm.ptr
llvm.br ^bb1
^bb1:
%21 = llvm.atomicrmw xchg %0, %1 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%22 = llvm.icmp "eq" %21, %2 : i64
llvm.cond_br %22, ^bb2, ^bb1
^bb2:
%23 = llvm.ptrtoint %arg3 : !llvm.ptr to i64
%24 = llvm.urem %23, %3 : i64
%25 = llvm.getelementptr inbounds|nuw %5[%24] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%27 = llvm.icmp "eq" %26, %6 : !llvm.ptr
llvm.cond_br %27, ^bb6, ^bb3(%26 : !llvm.ptr)
^bb3(%28: !llvm.ptr):
%29 = llvm.getelementptr inbounds|nuw %28[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%31 = llvm.icmp "eq" %30, %arg2 : !llvm.ptr
llvm.cond_br %31, ^bb4, ^bb5
^bb4:
%32 = llvm.getelementptr inbounds|nuw %28[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%34 = llvm.icmp "eq" %33, %arg3 : !llvm.ptr
llvm.cond_br %34, ^bb9(%28 : !llvm.ptr), ^bb5
^bb5:
%35 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%36 = llvm.icmp "eq" %35, %6 : !llvm.ptr
llvm.cond_br %36, ^bb6, ^bb3(%35 : !llvm.ptr)
^bb6:
%37 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%38 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%39 = llvm.shl %38, %13 : i64
%40 = llvm.add %39, %7 : i64
%41 = llvm.call tail @realloc(%37, %40) {no_unwind} : (!llvm.ptr, i64) -> !llvm.ptr
%42 = llvm.icmp "eq" %41, %6 : !llvm.ptr
llvm.cond_br %42, ^bb9(%6 : !llvm.ptr), ^bb7
^bb7:
llvm.store %41, %10 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%43 = llvm.call tail @malloc(%14) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
%44 = llvm.icmp "eq" %43, %6 : !llvm.ptr
llvm.cond_br %44, ^bb9(%6 : !llvm.ptr), ^bb8
^bb8:
%45 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%46 = llvm.getelementptr inbounds|nuw %43[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%46, %15, %9) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %45, %43 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%47 = llvm.getelementptr inbounds|nuw %43[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg2, %47 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%48 = llvm.getelementptr inbounds|nuw %43[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg3, %48 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%49 = llvm.getelementptr inbounds|nuw %43[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
"llvm.intr.memset"(%49, %15, %8) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%50 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%51 = llvm.add %50, %1 : i64
llvm.store %51, %12 {alignment = 8 : i64} : i64, !llvm.ptr
%52 = llvm.getelementptr inbounds|nuw %41[%50] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
llvm.store %43, %52 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %43, %25 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb9(%43 : !llvm.ptr)
^bb9(%53: !llvm.ptr):
%54 = llvm.icmp "ne" %53, %6 : !llvm.ptr
llvm.cond_br %54, ^bb10, ^bb11(%6 : !llvm.ptr)
^bb10:
%55 = llvm.getelementptr inbounds|nuw %53[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%56 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb11(%56 : !llvm.ptr)
^bb11(%57: !llvm.ptr):
%58 = llvm.icmp "eq" %57, %6 : !llvm.ptr
llvm.cond_br %58, ^bb14(%6, %16 : !llvm.ptr, i1), ^bb12(%57 : !llvm.ptr)
^bb12(%59: !llvm.ptr):
%60 = llvm.getelementptr inbounds|nuw %59[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%61 = llvm.load %60 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%62 = llvm.icmp "ne" %61, %arg0 : !llvm.ptr
llvm.cond_br %62, ^bb13, ^bb14(%59, %62 : !llvm.ptr, i1)
^bb13:
%63 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%64 = llvm.icmp "eq" %63, %6 : !llvm.ptr
llvm.cond_br %64, ^bb14(%6, %62 : !llvm.ptr, i1), ^bb12(%63 : !llvm.ptr)
^bb14(%65: !llvm.ptr, %66: i1):
%67 = llvm.and %54, %66 : i1
llvm.cond_br %67, ^bb15, ^bb17(%65 : !llvm.ptr)
^bb15:
%68 = llvm.call tail @malloc(%9) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
%69 = llvm.icmp "eq" %68, %6 : !llvm.ptr
llvm.cond_br %69, ^bb17(%6 : !llvm.ptr), ^bb16
^bb16:
%70 = llvm.getelementptr inbounds|nuw %53[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%71 = llvm.load %70 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %71, %68 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%72 = llvm.getelementptr inbounds|nuw %68[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %53, %72 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%73 = llvm.getelementptr inbounds|nuw %68[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %arg0, %73 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
%74 = llvm.getelementptr inbounds|nuw %68[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %2, %74 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %68, %70 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb17(%68 : !llvm.ptr)
^bb17(%75: !llvm.ptr):
%76 = llvm.icmp "eq" %75, %6 : !llvm.ptr
llvm.cond_br %76, ^bb19, ^bb18
^bb18:
%77 = llvm.getelementptr inbounds|nuw %75[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%78 = llvm.load %77 {alignment = 8 : i64} : !llvm.ptr -> i64
%79 = llvm.add %78, %arg1 : i64
llvm.store %79, %77 {alignment = 8 : i64} : i64, !llvm.ptr
%80 = llvm.getelementptr inbounds|nuw %53[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%81 = llvm.load %80 {alignment = 8 : i64} : !llvm.ptr -> i64
%82 = llvm.add %81, %arg1 : i64
llvm.store %82, %80 {alignment = 8 : i64} : i64, !llvm.ptr
%83 = llvm.getelementptr inbounds|nuw %53[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%84 = llvm.load %83 {alignment = 8 : i64} : !llvm.ptr -> i64
%85 = llvm.add %84, %arg1 : i64
llvm.store %85, %83 {alignment = 8 : i64} : i64, !llvm.ptr
%86 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> i64
%87 = llvm.add %86, %arg1 : i64
llvm.store %87, %18 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %2, %0 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.cond_br %66, ^bb20, ^bb21
^bb19:
llvm.store %2, %0 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call tail @__cotan_fault(%20) : (!llvm.ptr {llvm.nonnull}) -> ()
llvm.unreachable
^bb20:
llvm.call tail @__cotan_tape_defer(%arg0, %75, %19, %20) : (!llvm.ptr, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb21
^bb21:
llvm.return
}
llvm.func @malloc(i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func @__cotan_fault(!llvm.ptr) attributes {passthrough = ["noreturn"]}
llvm.func @__cotan_tape_defer(!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_tape_profile.release(%arg0: !llvm.ptr) attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.addressof @__cotan_profile : !llvm.ptr
%2 = llvm.mlir.constant(1 : i64) : i64
%3 = llvm.mlir.constant(0 : i64) : i64
%4 = llvm.mlir.constant(24 : i64) : i64
%5 = llvm.getelementptr inbounds|nuw %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%6 = llvm.mlir.constant(16 : i64) : i64
%7 = llvm.getelementptr inbounds|nuw %1[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%8 = llvm.getelementptr inbounds|nuw %1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%9 = llvm.mlir.constant(32 : i64) : i64
%10 = llvm.getelementptr inbounds|nuw %1[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.mlir.constant(40 : i64) : i64
%12 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb1
^bb1:
%14 = llvm.atomicrmw xchg %1, %2 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%15 = llvm.icmp "eq" %14, %3 : i64
llvm.cond_br %15, ^bb2, ^bb1
^bb2:
%16 = llvm.getelementptr inbounds|nuw %13[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.load %5 {alignment = 8 : i64} : !llvm.ptr -> i64
%18 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.icmp "ugt" %17, %18 : i64
llvm.cond_br %19, ^bb3, ^bb6
^bb3:
llvm.store %17, %7 {alignment = 8 : i64} : i64, !llvm.ptr
%20 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.icmp "eq" %20, %3 : i64
llvm.cond_br %21, ^bb6, ^bb4
^bb4:
%22 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb5(%3 : i64)
^bb5(%23: i64):
%24 = llvm.getelementptr inbounds|nuw %22[%23] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%25 = llvm.load %24 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%26 = llvm.getelementptr inbounds|nuw %25[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%27 = llvm.load %26 {alignment = 8 : i64} : !llvm.ptr -> i64
%28 = llvm.getelementptr inbounds|nuw %25[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %27, %28 {alignment = 8 : i64} : i64, !llvm.ptr
%29 = llvm.add %23, %2 overflow<nuw> : i64
%30 = llvm.icmp "eq" %29, %20 : i64
llvm.cond_br %30, ^bb6, ^bb5(%29 : i64)
^bb6:
%31 = llvm.getelementptr inbounds|nuw %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> i64
%33 = llvm.sub %17, %32 : i64
llvm.store %33, %5 {alignment = 8 : i64} : i64, !llvm.ptr
%34 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%35 = llvm.getelementptr inbounds|nuw %34[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%36 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> i64
%37 = llvm.sub %36, %32 : i64
llvm.store %37, %35 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb7(%16 : !llvm.ptr)
^bb7(%38: !llvm.ptr):
%39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%40 = llvm.icmp "eq" %39, %arg0 : !llvm.ptr
llvm.cond_br %40, ^bb8, ^bb7(%39 : !llvm.ptr)
^bb8:
%41 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.store %41, %38 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.store %3, %1 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.call tail @free(%arg0) {no_unwind} : (!llvm.ptr) -> ()
llvm.return
}
llvm.func linkonce_odr hidden @__cotan_profile_last(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(4104 : i64) : i64
%1 = llvm.getelementptr inbounds|nuw %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%2 = llvm.load %1 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.call tail @__cotan_profile_bytes(%arg0, %2, %arg1, %arg2) : (!llvm.ptr, i64, !llvm.ptr, !llvm.ptr) -> ()
llvm.return
}
llvm.func linkonce_odr hidden @__cotan_profile_free(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: !llvm.ptr) attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.call tail @malloc_usable_size(%arg1) {no_unwind} : (!llvm.ptr) -> i64
llvm.call tail @__cotan_profile_bytes(%arg0, %0, %arg2, %arg3) : (!llvm.ptr, i64, !llvm.ptr, !llvm.ptr) -> ()
llvm.return
}
llvm.func @malloc_usable_size(!llvm.ptr) -> i64 attributes {no_unwind}
llvm.func linkonce_odr hidden @__cotan_print_profile() attributes {dso_local, uwtable_kind = #llvm.uwtableKind<async>} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(32 : i64) : i64
%2 = llvm.mlir.addressof @__cotan_profile : !llvm.ptr
%3 = llvm.getelementptr inbounds|nuw %2[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%4 = llvm.mlir.constant(0 : i8) : i8
%5 = llvm.mlir.constant(16 : i64) : i64
%6 = llvm.mlir.constant(1 : i64) : i64
%7 = llvm.mlir.constant(0 : i64) : i64
%8 = llvm.mlir.constant(8 : i64) : i64
%9 = llvm.getelementptr inbounds|nuw %2[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%10 = llvm.getelementptr inbounds|nuw %2[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.mlir.constant(24 : i64) : i64
%12 = llvm.getelementptr inbounds|nuw %2[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.mlir.constant(40 : i64) : i64
%14 = llvm.mlir.constant(48 : i64) : i64
%15 = llvm.mlir.constant(0 : i32) : i32
%16 = llvm.mlir.constant(56 : i64) : i64
%17 = llvm.mlir.constant(64 : i64) : i64
%18 = llvm.mlir.addressof @__cotan_tape_profile.in_order : !llvm.ptr
%19 = llvm.mlir.constant(2 : i32) : i32
%20 = llvm.mlir.addressof @__cotan_tape_profile.str.1 : !llvm.ptr
%21 = llvm.mlir.addressof @__cotan_tape_profile.str.2 : !llvm.ptr
%22 = llvm.mlir.addressof @__cotan_tape_profile.str.3 : !llvm.ptr
%23 = llvm.mlir.addressof @__cotan_tape_profile.str.4 : !llvm.ptr
%24 = llvm.mlir.constant(100 : i64) : i64
%25 = llvm.mlir.constant(true) : i1
%26 = llvm.mlir.constant(4 : i32) : i32
%27 = llvm.mlir.addressof @__cotan_tape_profile.str.10 : !llvm.ptr
%28 = llvm.alloca %0 x !llvm.array<24 x i8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%29 = llvm.alloca %0 x !llvm.array<24 x i8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%30 = llvm.alloca %0 x !llvm.struct<"struct.figures", (i64, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%31 = llvm.alloca %0 x !llvm.struct<"struct.rest", (struct<"struct.figures", (i64, i64)>, i32, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%32 = llvm.alloca %0 x !llvm.struct<"struct.rest", (struct<"struct.figures", (i64, i64)>, i32, ptr)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
%33 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
"llvm.intr.memset"(%30, %4, %5) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.br ^bb1
^bb1:
%34 = llvm.atomicrmw xchg %2, %6 acquire {alignment = 8 : i64} : !llvm.ptr, i64
%35 = llvm.icmp "eq" %34, %7 : i64
llvm.cond_br %35, ^bb2, ^bb1
^bb2:
%36 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> i64
%37 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> i64
%38 = llvm.icmp "ugt" %36, %37 : i64
llvm.cond_br %38, ^bb3, ^bb6
^bb3:
llvm.store %36, %10 {alignment = 8 : i64} : i64, !llvm.ptr
%39 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%40 = llvm.icmp "eq" %39, %7 : i64
llvm.cond_br %40, ^bb6, ^bb4
^bb4:
%41 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb5(%7 : i64)
^bb5(%42: i64):
%43 = llvm.getelementptr inbounds|nuw %41[%42] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%44 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%45 = llvm.getelementptr inbounds|nuw %44[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> i64
%47 = llvm.getelementptr inbounds|nuw %44[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
llvm.store %46, %47 {alignment = 8 : i64} : i64, !llvm.ptr
%48 = llvm.add %42, %6 overflow<nuw> : i64
%49 = llvm.icmp "eq" %48, %39 : i64
llvm.cond_br %49, ^bb6, ^bb5(%48 : i64)
^bb6:
%50 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> i64
%51 = llvm.icmp "eq" %50, %7 : i64
%52 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
%53 = llvm.select %51, %7, %52 : i1, i64
%54 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%55 = llvm.icmp "eq" %53, %7 : i64
llvm.cond_br %55, ^bb14(%54 : i64), ^bb7
^bb7:
%56 = llvm.getelementptr inbounds|nuw %30[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%57 = llvm.load %56 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb8(%57, %7, %54 : i64, i64, i64)
^bb8(%58: i64, %59: i64, %60: i64):
%61 = llvm.getelementptr inbounds|nuw %33[%59] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%62 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%63 = llvm.getelementptr inbounds|nuw %62[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%64 = llvm.load %63 {alignment = 8 : i64} : !llvm.ptr -> i64
%65 = llvm.getelementptr inbounds|nuw %62[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%66 = llvm.load %65 {alignment = 8 : i64} : !llvm.ptr -> i64
llvm.br ^bb9(%7 : i64)
^bb9(%67: i64):
%68 = llvm.load %61 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%69 = llvm.getelementptr inbounds|nuw %68[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%70 = llvm.load %69 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%71 = llvm.getelementptr inbounds|nuw %33[%67] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%72 = llvm.load %71 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%73 = llvm.getelementptr inbounds|nuw %72[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%74 = llvm.load %73 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%75 = llvm.call tail @strcmp(%70, %74) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%76 = llvm.icmp "eq" %75, %15 : i32
llvm.cond_br %76, ^bb10, ^bb11
^bb10:
%77 = llvm.getelementptr inbounds|nuw %68[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%78 = llvm.getelementptr inbounds|nuw %72[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%79 = llvm.load %78 {alignment = 8 : i64} : !llvm.ptr -> i64
%80 = llvm.load %77 {alignment = 8 : i64} : !llvm.ptr -> i64
%81 = llvm.add %80, %79 : i64
llvm.store %81, %77 {alignment = 8 : i64} : i64, !llvm.ptr
%82 = llvm.getelementptr inbounds|nuw %72[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%83 = llvm.load %82 {alignment = 8 : i64} : !llvm.ptr -> i64
%84 = llvm.getelementptr inbounds|nuw %68[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%85 = llvm.load %84 {alignment = 8 : i64} : !llvm.ptr -> i64
%86 = llvm.add %85, %83 : i64
llvm.store %86, %84 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb11
^bb11:
%87 = llvm.add %67, %6 overflow<nuw> : i64
%88 = llvm.icmp "eq" %87, %53 : i64
llvm.cond_br %88, ^bb12, ^bb9(%87 : i64)
^bb12:
%89 = llvm.add %60, %64 : i64
%90 = llvm.add %58, %66 : i64
%91 = llvm.add %59, %6 overflow<nuw> : i64
%92 = llvm.icmp "eq" %91, %53 : i64
llvm.cond_br %92, ^bb13, ^bb8(%90, %91, %89 : i64, i64, i64)
^bb13:
llvm.store %90, %56 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.br ^bb14(%89 : i64)
^bb14(%93: i64):
llvm.store %93, %30 {alignment = 8 : i64} : i64, !llvm.ptr
%94 = llvm.icmp "eq" %53, %7 : i64
llvm.cond_br %94, ^bb16, ^bb15
^bb15:
llvm.call tail @qsort(%33, %53, %8, %18) : (!llvm.ptr, i64, i64, !llvm.ptr {llvm.nonnull}) -> ()
%95 = llvm.call tail @dprintf(%19, %20, %21, %22) vararg(!llvm.func<i32 (i32, ptr, ...)>) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
llvm.call fastcc @__cotan_tape_profile.print_line(%30, %19, %23) : (!llvm.ptr {llvm.nonnull}, i32, !llvm.ptr {llvm.nonnull}) -> ()
llvm.br ^bb16
^bb16:
"llvm.intr.memset"(%31, %4, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%96 = llvm.icmp "eq" %53, %7 : i64
llvm.cond_br %96, ^bb40(%7 : i64), ^bb17
^bb17:
%97 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%98 = llvm.udiv %97, %24 : i64
%99 = llvm.getelementptr inbounds|nuw %30[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%100 = llvm.load %99 {alignment = 8 : i64} : !llvm.ptr -> i64
%101 = llvm.udiv %100, %24 : i64
%102 = llvm.getelementptr inbounds|nuw %31[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%103 = llvm.getelementptr inbounds|nuw %31[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%104 = llvm.getelementptr inbounds|nuw %31[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%105 = llvm.load %30 {alignment = 8 : i64} : !llvm.ptr -> i64
%106 = llvm.udiv %105, %24 : i64
%107 = llvm.getelementptr inbounds|nuw %30[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%108 = llvm.load %107 {alignment = 8 : i64} : !llvm.ptr -> i64
%109 = llvm.udiv %108, %24 : i64
%110 = llvm.getelementptr inbounds|nuw %32[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%111 = llvm.getelementptr inbounds|nuw %32[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%112 = llvm.getelementptr inbounds|nuw %32[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%113 = llvm.getelementptr inbounds|nuw %32[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%114 = llvm.getelementptr inbounds|nuw %32[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%115 = llvm.load %102 {alignment = 8 : i64} : !llvm.ptr -> i64
%116 = llvm.load %103 {alignment = 8 : i64} : !llvm.ptr -> i32
%117 = llvm.load %104 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb18(%117, %116, %115, %7, %7 : !llvm.ptr, i32, i64, i64, i64)
^bb18(%118: !llvm.ptr, %119: i32, %120: i64, %121: i64, %122: i64):
%123 = llvm.icmp "eq" %121, %7 : i64
llvm.cond_br %123, ^bb21(%25 : i1), ^bb19
^bb19:
%124 = llvm.getelementptr inbounds|nuw %33[%121] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%125 = llvm.load %124 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%126 = llvm.getelementptr inbounds|nuw %125[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%127 = llvm.load %126 {alignment = 8 : i64} : !llvm.ptr -> i64
%128 = llvm.icmp "ult" %127, %98 : i64
llvm.cond_br %128, ^bb20, ^bb21(%25 : i1)
^bb20:
%129 = llvm.getelementptr inbounds|nuw %125[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%130 = llvm.load %129 {alignment = 8 : i64} : !llvm.ptr -> i64
%131 = llvm.icmp "uge" %130, %101 : i64
llvm.br ^bb21(%131 : i1)
^bb21(%132: i1):
%133 = llvm.getelementptr inbounds|nuw %33[%121] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%134 = llvm.load %133 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%135 = llvm.getelementptr inbounds|nuw %134[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%136 = llvm.getelementptr inbounds|nuw %134[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%137 = llvm.load %136 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.cond_br %132, ^bb22, ^bb23
^bb22:
llvm.call fastcc @__cotan_tape_profile.print_line(%135, %19, %137) : (!llvm.ptr {llvm.nonnull}, i32, !llvm.ptr) -> ()
llvm.br ^bb24(%118, %119, %120, %122 : !llvm.ptr, i32, i64, i64)
^bb23:
%138 = llvm.load %135 {alignment = 8 : i64} : !llvm.ptr -> i64
%139 = llvm.add %122, %138 : i64
%140 = llvm.getelementptr inbounds|nuw %134[%17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%141 = llvm.load %140 {alignment = 8 : i64} : !llvm.ptr -> i64
%142 = llvm.add %120, %141 : i64
%143 = llvm.add %119, %0 overflow<nsw> : i32
llvm.br ^bb24(%137, %143, %142, %139 : !llvm.ptr, i32, i64, i64)
^bb24(%144: !llvm.ptr, %145: i32, %146: i64, %147: i64):
"llvm.intr.memset"(%32, %4, %1) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
%148 = llvm.getelementptr inbounds|nuw %33[%121] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%149 = llvm.icmp "ult" %121, %53 : i64
llvm.cond_br %149, ^bb25, ^bb35(%7, %121 : i64, i64)
^bb25:
%150 = llvm.load %110 {alignment = 8 : i64} : !llvm.ptr -> i64
%151 = llvm.load %111 {alignment = 8 : i64} : !llvm.ptr -> i32
%152 = llvm.load %112 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb26(%152, %151, %150, %121, %7 : !llvm.ptr, i32, i64, i64, i64)
^bb26(%153: !llvm.ptr, %154: i32, %155: i64, %156: i64, %157: i64):
%158 = llvm.load %148 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%159 = llvm.getelementptr inbounds|nuw %158[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%160 = llvm.load %159 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%161 = llvm.getelementptr inbounds|nuw %33[%156] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
%162 = llvm.load %161 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%163 = llvm.getelementptr inbounds|nuw %162[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%164 = llvm.load %163 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%165 = llvm.call @strcmp(%160, %164) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%166 = llvm.icmp "eq" %165, %15 : i32
llvm.cond_br %166, ^bb27, ^bb34(%155, %154, %153, %157, %156 : i64, i32, !llvm.ptr, i64, i64)
^bb27:
llvm.cond_br %132, ^bb28, ^bb33(%153, %154, %155, %157 : !llvm.ptr, i32, i64, i64)
^bb28:
%167 = llvm.icmp "eq" %156, %121 : i64
llvm.cond_br %167, ^bb31, ^bb29
^bb29:
%168 = llvm.getelementptr inbounds|nuw %162[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%169 = llvm.load %168 {alignment = 8 : i64} : !llvm.ptr -> i64
%170 = llvm.icmp "ult" %169, %106 : i64
llvm.cond_br %170, ^bb30, ^bb31
^bb30:
%171 = llvm.getelementptr inbounds|nuw %162[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%172 = llvm.load %171 {alignment = 8 : i64} : !llvm.ptr -> i64
%173 = llvm.icmp "ult" %172, %109 : i64
llvm.cond_br %173, ^bb32, ^bb31
^bb31:
%174 = llvm.getelementptr inbounds|nuw %162[%13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%175 = llvm.getelementptr inbounds|nuw %162[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%176 = llvm.load %175 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.call fastcc @__cotan_tape_profile.print_line(%174, %26, %176) : (!llvm.ptr {llvm.nonnull}, i32, !llvm.ptr) -> ()
llvm.br ^bb33(%153, %154, %155, %157 : !llvm.ptr, i32, i64, i64)
^bb32:
%177 = llvm.getelementptr inbounds|nuw %162[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%178 = llvm.load %177 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%179 = llvm.add %157, %169 : i64
%180 = llvm.getelementptr inbounds|nuw %162[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%181 = llvm.load %180 {alignment = 8 : i64} : !llvm.ptr -> i64
%182 = llvm.add %155, %181 : i64
%183 = llvm.add %154, %0 overflow<nsw> : i32
llvm.br ^bb33(%178, %183, %182, %179 : !llvm.ptr, i32, i64, i64)
^bb33(%184: !llvm.ptr, %185: i32, %186: i64, %187: i64):
%188 = llvm.add %156, %6 overflow<nuw> : i64
%189 = llvm.icmp "eq" %188, %53 : i64
llvm.cond_br %189, ^bb34(%186, %185, %184, %187, %53 : i64, i32, !llvm.ptr, i64, i64), ^bb26(%184, %185, %186, %188, %187 : !llvm.ptr, i32, i64, i64, i64)
^bb34(%190: i64, %191: i32, %192: !llvm.ptr, %193: i64, %194: i64):
llvm.store %190, %110 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %191, %111 {alignment = 8 : i64} : i32, !llvm.ptr
llvm.store %192, %112 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb35(%193, %194 : i64, i64)
^bb35(%195: i64, %196: i64):
llvm.store %195, %32 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.intr.lifetime.start %29 : !llvm.ptr
%197 = llvm.load %113 {alignment = 8 : i64} : !llvm.ptr -> i32
%198 = llvm.call @snprintf(%29, %11, %27, %197) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, i32) -> i32
llvm.switch %197 : i32, ^bb37(%29 : !llvm.ptr) [
0: ^bb38,
1: ^bb36
]
^bb36:
%199 = llvm.load %114 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb37(%199 : !llvm.ptr)
^bb37(%200: !llvm.ptr):
llvm.call fastcc @__cotan_tape_profile.print_line(%32, %26, %200) : (!llvm.ptr {llvm.nonnull, llvm.readonly}, i32, !llvm.ptr) -> ()
llvm.br ^bb38
^bb38:
llvm.intr.lifetime.end %29 : !llvm.ptr
%201 = llvm.icmp "ult" %196, %53 : i64
llvm.cond_br %201, ^bb18(%144, %145, %146, %196, %147 : !llvm.ptr, i32, i64, i64, i64), ^bb39
^bb39:
llvm.store %146, %102 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.store %145, %103 {alignment = 8 : i64} : i32, !llvm.ptr
llvm.store %144, %104 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
llvm.br ^bb40(%147 : i64)
^bb40(%202: i64):
llvm.store %202, %31 {alignment = 8 : i64} : i64, !llvm.ptr
llvm.intr.lifetime.start %28 : !llvm.ptr
%203 = llvm.getelementptr inbounds|nuw %31[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%204 = llvm.load %203 {alignment = 8 : i64} : !llvm.ptr -> i32
%205 = llvm.call @snprintf(%28, %11, %27, %204) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, i32) -> i32
llvm.switch %204 : i32, ^bb42(%28 : !llvm.ptr) [
0: ^bb43,
1: ^bb41
]
^bb41:
%206 = llvm.getelementptr inbounds|nuw %31[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%207 = llvm.load %206 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
llvm.br ^bb42(%207 : !llvm.ptr)
^bb42(%208: !llvm.ptr):
llvm.call fastcc @__cotan_tape_profile.print_line(%31, %19, %208) : (!llvm.ptr {llvm.nonnull, llvm.readonly}, i32, !llvm.ptr) -> ()
llvm.br ^bb43
^bb43:
llvm.intr.lifetime.end %28 : !llvm.ptr
llvm.call @free(%33) {no_unwind} : (!llvm.ptr) -> ()
"llvm.intr.memset"(%12, %4, %5) <{arg_attrs = [{llvm.align = 8 : i64, llvm.nonnull}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
llvm.store %7, %2 atomic release {alignment = 8 : i64} : i64, !llvm.ptr
llvm.return
}
llvm.func @strcmp(!llvm.ptr, !llvm.ptr) -> i32 attributes {no_unwind}
llvm.func @qsort(!llvm.ptr, i64, i64, !llvm.ptr) attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal @__cotan_tape_profile.in_order(%arg0: !llvm.ptr {llvm.readonly}, %arg1: !llvm.ptr {llvm.readonly}) -> i32 attributes {dso_local, no_unwind} {
%0 = llvm.mlir.constant(8 : i64) : i64
%1 = llvm.mlir.constant(0 : i32) : i32
%2 = llvm.mlir.constant(56 : i64) : i64
%3 = llvm.mlir.constant(-1 : i32) : i32
%4 = llvm.mlir.constant(1 : i32) : i32
%5 = llvm.mlir.constant(64 : i64) : i64
%6 = llvm.mlir.constant(40 : i64) : i64
%7 = llvm.mlir.constant(48 : i64) : i64
%8 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%9 = llvm.load %arg1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%10 = llvm.getelementptr inbounds|nuw %8[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%11 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%12 = llvm.getelementptr inbounds|nuw %9[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
%14 = llvm.call tail @strcmp(%11, %13) {no_unwind} : (!llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}) -> i32
%15 = llvm.icmp "eq" %14, %1 : i32
llvm.cond_br %15, ^bb5, ^bb1
^bb1:
%16 = llvm.getelementptr inbounds|nuw %8[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%17 = llvm.getelementptr inbounds|nuw %9[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%18 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
%19 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> i64
%20 = llvm.icmp "eq" %18, %19 : i64
llvm.cond_br %20, ^bb3, ^bb2
^bb2:
%21 = llvm.icmp "ugt" %18, %19 : i64
%22 = llvm.select %21, %3, %4 : i1, i32
llvm.br ^bb4(%22 : i32)
^bb3:
%23 = llvm.getelementptr inbounds|nuw %8[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i64
%25 = llvm.getelementptr inbounds|nuw %9[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> i64
%27 = llvm.intr.ucmp(%26, %24) : (i64, i64) -> i32
llvm.br ^bb4(%27 : i32)
^bb4(%28: i32):
%29 = llvm.icmp "eq" %28, %1 : i32
%30 = llvm.select %29, %14, %28 : i1, i32
llvm.br ^bb8(%30 : i32)
^bb5:
%31 = llvm.getelementptr inbounds|nuw %8[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%32 = llvm.getelementptr inbounds|nuw %9[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%33 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> i64
%34 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> i64
%35 = llvm.icmp "eq" %33, %34 : i64
llvm.cond_br %35, ^bb7, ^bb6
^bb6:
%36 = llvm.icmp "ugt" %33, %34 : i64
%37 = llvm.select %36, %3, %4 : i1, i32
llvm.br ^bb8(%37 : i32)
^bb7:
%38 = llvm.getelementptr inbounds|nuw %8[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> i64
%40 = llvm.getelementptr inbounds|nuw %9[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> i64
%42 = llvm.intr.ucmp(%41, %39) : (i64, i64) -> i32
llvm.br ^bb8(%42 : i32)
^bb8(%43: i32):
llvm.return %43 : i32
}
llvm.func @dprintf(i32, !llvm.ptr, ...) -> i32 attributes {uwtable_kind = #llvm.uwtableKind<async>}
llvm.func internal unnamed_addr fastcc @__cotan_tape_profile.print_line(%arg0: !llvm.ptr {llvm.readonly}, %arg1: i32 {llvm.range = #llvm.constant_range<i32, 2, 5>}, %arg2: !llvm.ptr) attributes {dso_local, no_inline} {
%0 = llvm.mlir.constant(1 : i32) : i32
%1 = llvm.mlir.constant(1.000000e+02 : f64) : f64
%2 = llvm.mlir.constant(16 : i64) : i64
%3 = llvm.mlir.addressof @__cotan_profile : !llvm.ptr
%4 = llvm.getelementptr inbounds|nuw %3[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%5 = llvm.mlir.constant(8 : i64) : i64
%6 = llvm.mlir.constant(2 : i32) : i32
%7 = llvm.mlir.addressof @__cotan_tape_profile.str.5 : !llvm.ptr
%8 = llvm.mlir.addressof @__cotan_tape_profile.str.6 : !llvm.ptr
%9 = llvm.alloca %0 x !llvm.array<16 x i8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%10 = llvm.alloca %0 x !llvm.array<16 x i8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
%11 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%12 = llvm.call fastcc @__cotan_tape_profile.size_text(%9, %11) : (!llvm.ptr, i64) -> !llvm.ptr
%13 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
%14 = llvm.uitofp %13 : i64 to f64
%15 = llvm.fmul %14, %1 : f64
%16 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> i64
%17 = llvm.uitofp %16 : i64 to f64
%18 = llvm.fdiv %15, %17 : f64
%19 = llvm.getelementptr inbounds|nuw %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> i64
%21 = llvm.call fastcc @__cotan_tape_profile.size_text(%10, %20) : (!llvm.ptr, i64) -> !llvm.ptr
%22 = llvm.call @dprintf(%6, %7, %9, %18, %10, %arg1, %8, %arg2) vararg(!llvm.func<i32 (i32, ptr, ...)>) : (i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr {llvm.nonnull}, f64, !llvm.ptr {llvm.nonnull}, i32, !llvm.ptr {llvm.nonnull}, !llvm.ptr) -> i32
llvm.return
}
llvm.func @free(!llvm.ptr {llvm.allocptr}) attributes {no_unwind}
llvm.func @realloc(!llvm.ptr {llvm.allocptr}, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind}
llvm.func internal unnamed_addr fastcc @__cotan_tape_profile.size_text(%arg0: !llvm.ptr {llvm.nonnull, llvm.returned, llvm.writeonly}, %arg1: i64) -> (!llvm.ptr {llvm.nonnull}) attributes {dso_local, no_inline, no_unwind} {
%0 = llvm.mlir.constant(1024 : i64) : i64
%1 = llvm.mlir.constant(0 : i32) : i32
%2 = llvm.mlir.constant(62 : i32) : i32
%3 = llvm.mlir.constant(10 : i32) : i32
%4 = llvm.mlir.constant(1 : i64) : i64
%5 = llvm.mlir.addressof @__cotan_tape_profile.str.8 : !llvm.ptr
%6 = llvm.mlir.constant(16 : i64) : i64
%7 = llvm.mlir.addressof @__cotan_tape_profile.str.7 : !llvm.ptr
%8 = llvm.mlir.addressof @__cotan_tape_profile.str.9 : !llvm.ptr
%9 = llvm.icmp "ult" %arg1, %0 : i64
llvm.cond_br %9, ^bb2(%1 : i32), ^bb1
^bb1:
%10 = "llvm.intr.ctlz"(%arg1) <{is_zero_poison = true}> : (i64) -> i64
%11 = llvm.trunc %10 overflow<nsw, nuw> : i64 to i32
%12 = llvm.xor %11, %2 : i32
%13 = llvm.udiv %12, %3 : i32
llvm.br ^bb2(%13 : i32)
^bb2(%14: i32):
%15 = llvm.icmp "eq" %14, %1 : i32
llvm.cond_br %15, ^bb4, ^bb3
^bb3:
%16 = llvm.uitofp %arg1 : i64 to f64
%17 = llvm.mul %14, %3 overflow<nsw, nuw> : i32
%18 = llvm.zext nneg %17 : i32 to i64
%19 = llvm.shl %4, %18 overflow<nsw, nuw> : i64
%20 = llvm.uitofp nneg %19 : i64 to f64
%21 = llvm.fdiv %16, %20 : f64
%22 = llvm.zext nneg %14 : i32 to i64
%23 = llvm.getelementptr inbounds|nuw %5[%22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
%24 = llvm.load %23 {alignment = 1 : i64} : !llvm.ptr -> i8
%25 = llvm.sext %24 : i8 to i32
%26 = llvm.call tail @snprintf(%arg0, %6, %7, %21, %25) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, f64, i32) -> i32
llvm.br ^bb5
^bb4:
%27 = llvm.trunc %arg1 : i64 to i32
%28 = llvm.call tail @snprintf(%arg0, %6, %8, %27) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.nonnull}, i64, !llvm.ptr {llvm.nonnull}, i32) -> i32
llvm.br ^bb5
^bb5:
llvm.return %arg0 : !llvm.ptr
}
llvm.func @snprintf(!llvm.ptr {llvm.noalias, llvm.writeonly}, i64, !llvm.ptr {llvm.readonly}, ...) -> i32 attributes {no_unwind}
}
