using UnityEngine;

namespace Wend
{
    /// <summary>A link from WendNavMesh.AddLink. It lasts until it is removed, also when scenes change.</summary>
    public struct WendLinkInstance
    {
        WendLink link;

        public bool valid => link != null && link.enabled;

        /// <summary>The game's own object for it.</summary>
        public Object owner
        {
            get => valid ? link.AddedFor : null;
            set
            {
                if (valid) link.AddedFor = value;
            }
        }

        public void Remove()
        {
            if (!valid) return;
            link.enabled = false;
            Object.Destroy(link.gameObject);
        }

        internal static WendLinkInstance Add(WendLinkData data, Vector3 position, Quaternion rotation)
        {
            var holder = new GameObject("Wend link") { hideFlags = HideFlags.HideInHierarchy };
            Object.DontDestroyOnLoad(holder);
            holder.transform.SetPositionAndRotation(position, rotation);
            var made = holder.AddComponent<WendLink>();
            made.startPoint = data.startPosition;
            made.endPoint = data.endPosition;
            made.costModifier = data.costModifier > 0 ? data.costModifier : -1;
            made.bidirectional = data.bidirectional;
            made.width = data.width;
            made.area = data.area;
            return new WendLinkInstance { link = made };
        }
    }
}
