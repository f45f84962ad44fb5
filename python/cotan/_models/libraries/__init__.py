"""Functions of the C, C++ and Fortran libraries, which have no body to differentiate."""
