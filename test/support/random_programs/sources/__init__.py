"""Random C, C++ and Fortran programs, which the compilers build, and whose derivatives are known exactly."""
