using UnityEngine;
using Wend.Core;

namespace Wend
{
    public enum WendLinkType { LinkTypeManual, LinkTypeDropDown, LinkTypeJumpAcross, LinkTypeJumpUp, LinkTypeClimb }

    /// <summary>The link that an agent is on.</summary>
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

        double? arcHeight;

        /// <summary>Where the feet are after a share, from 0 to 1, of the crossing's time.</summary>
        public Vector3 PointAt(float share) =>
            NavigationMesh.PointOnLink(startPos.ToWend(), endPos.ToWend(), arcHeight, share, Up.Y).ToUnity();

        internal static WendLinkData Of(WendGround ground, Crossing crossing, double? arcHeight)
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
            if (crossing.Tag.Kind != LinkKind.Added) return data;
            foreach (WendScenery scenery in Stage.Scenery)
            {
                if (scenery is WendLink link && link.IsKnownAs(ground, crossing.Tag.Id.Value)) data.owner = link;
            }
            return data;
        }
    }
}
