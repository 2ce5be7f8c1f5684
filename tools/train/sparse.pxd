cimport cython
from libc.math cimport sqrtf as sqrt

from splendor.ai.kernel.sizes cimport FEATURES, WIDTH


@cython.locals(total=cython.float[64], row=Py_ssize_t)
cpdef void sum_rows(const float[:, ::1] rows, const short[:, ::1] facts, float[:, ::1] sums) noexcept
@cython.locals(slope=cython.float[64], row=Py_ssize_t)
cpdef void spread(const float[:, ::1] slopes, const short[:, ::1] facts, float[:, ::1] gradient,
                  unsigned char[::1] moved) noexcept
@cython.locals(slope=float, fast=float, slow=float, tiny=float, keep=float, stride=float)
cpdef void adam(float[:, ::1] weights, float[:, ::1] gradient, float[:, ::1] mean, float[:, ::1] square,
                const unsigned char[::1] moved, float rate, float floor, float decay) noexcept
