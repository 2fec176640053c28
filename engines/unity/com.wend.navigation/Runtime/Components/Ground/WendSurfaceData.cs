using System;
using UnityEngine;

namespace Wend
{
    /// <summary>A bake as an asset. It serves agents of every radius, and any number of surfaces.</summary>
    [PreferBinarySerialization]
    public sealed class WendSurfaceData : ScriptableObject
    {
        /// <summary>In the .wend format, and in world space as it was at the time.</summary>
        [HideInInspector] public byte[] bytes = Array.Empty<byte>();

        /// <summary>
        /// Whether the next three say how the surface's object stood then. If not, the bake stays put.
        /// </summary>
        [HideInInspector] public bool hasPose;

        [HideInInspector] public Vector3 position;
        [HideInInspector] public Quaternion rotation = Quaternion.identity;
        [HideInInspector] public Vector3 scale = Vector3.one;

        /// <summary>Stands for the settings of the bake. While they stay, a new bake keeps the world.</summary>
        [HideInInspector] public string recipe = "";
    }
}
