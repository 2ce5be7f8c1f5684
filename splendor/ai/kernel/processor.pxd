from splendor.ai.kernel.vectors cimport has_avx2
