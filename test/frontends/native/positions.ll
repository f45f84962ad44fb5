; RUN: cotan-opt %s --mlir-print-debuginfo | FileCheck %s

; With no debug information, an op is located in this text.
declare double @mystery(double)

define double @f(double %x) {
entry:
  ; CHECK: positions.ll":[[# @LINE + 1]]:3
  %y = call double @mystery(double %x)
  ret double %y
}
