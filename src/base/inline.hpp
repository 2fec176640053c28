// For small, hot functions. In a large unit, g++ stops inlining once the unit has grown by a set share.
#pragma once

#ifdef __GNUC__
#define WEND_INLINE [[gnu::always_inline]] inline
#else
#define WEND_INLINE inline
#endif
