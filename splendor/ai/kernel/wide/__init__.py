"""Where the AVX2 builds of the kernel's modules are put. They are loaded under the kernel's own names."""
