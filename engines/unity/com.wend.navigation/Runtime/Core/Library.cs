using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Wend.Tests")]

namespace Wend.Core
{
    /// <summary>
    /// The native library, wend_c. This namespace holds the whole of its interface, and needs nothing of Unity's.
    /// Any number of threads may query an object at once; a call that changes one needs it to itself.
    /// </summary>
    public static class Library
    {
        /// <summary>Such as "0.1.0".</summary>
        public static string Version => Raw.Text(Native.wend_version());
    }

    internal static unsafe partial class Native
    {
#if WEND_STATIC || (!UNITY_EDITOR && (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL))
        const string Library = "__Internal"; // It is linked into the program.
#else
        const string Library = "wend_c";
#endif
    }
}
