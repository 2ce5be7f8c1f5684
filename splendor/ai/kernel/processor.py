"""What this processor can do. The one module that is asked before any other is chosen."""

import cython

if not cython.compiled:
    from splendor.ai.kernel.vectors import has_avx2


def has_wide_vectors() -> bool:
    return has_avx2()
