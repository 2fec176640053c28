// Wend gives the same bits on every machine only if each operation is rounded as it is written.
#if defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__) || defined(_M_FP_FAST) || __FINITE_MATH_ONLY__
#error "Compile Wend without -ffast-math, its parts or /fp:fast"
#endif
#if defined(__i386__) && !defined(__SSE2_MATH__)
#error "For 32-bit x86, compile Wend with -msse2 -mfpmath=sse"
#endif
