using UnityEngine;
using Wend.Core;

namespace Wend
{
    public enum WendLinkType { LinkTypeManual, LinkTypeDropDown, LinkTypeJumpAcross, LinkTypeJumpUp, LinkTypeClimb }

    /// <summary>The link that an agent is on, or one for WendNavMesh.AddLink.</summary>
    public struct WendLinkData
    {
        /// <summary>False if it is on none.</summary>
        public bool valid { get; private set; }

        /// <summary>The end at which the agent entered it.</summary>
        public Vector3 startPos { get; private set; }

        public Vector3 endPos { get; private set; }

        public WendLinkType linkType { get; private set; }

        /// <summary>Null if the bake made it.</summary>
        public WendLink owner { get; private set; }

        /// <summary>This and the next six are for AddLink.</summary>
        public Vector3 startPosition { get; set; }

        public Vector3 endPosition { get; set; }

        /// <summary>If above 0, it costs this times its length.</summary>
        public float costModifier { get; set; }

        public bool bidirectional { get; set; }

        public float width { get; set; }

        public int area { get; set; }

        /// <summary>It has no effect: a link serves every type that has floor at both its ends.</summary>
        public int agentTypeID { get; set; }

        double? arcHeight;

        /// <summary>Where the feet are after a share, from 0 to 1, of the crossing's time.</summary>
        public Vector3 PointAt(float share) =>
            NavigationMesh.PointOnLink(startPos.ToWend(), endPos.ToWend(), arcHeight, share, Up.Y).ToUnity();

        internal static WendLinkData Of(LiveWorld ground, Crossing crossing, double? arcHeight)
        {
            var data = new WendLinkData
            {
                valid = true,
                startPos = crossing.From.ToUnity(),
                endPos = crossing.To.ToUnity(),
                arcHeight = arcHeight,
            };
            if (crossing.Tag.Kind == LinkKind.Drop) data.linkType = WendLinkType.LinkTypeDropDown;
            if (crossing.Tag.Kind == LinkKind.Jump) data.linkType = WendLinkType.LinkTypeJumpAcross;
            if (crossing.Tag.Kind == LinkKind.JumpUp) data.linkType = WendLinkType.LinkTypeJumpUp;
            if (crossing.Tag.Kind == LinkKind.Climb) data.linkType = WendLinkType.LinkTypeClimb;
            data.owner = WendScenery.Known<WendLink>(ground, crossing.Tag.Id.Value);
            return data;
        }
    }
}
