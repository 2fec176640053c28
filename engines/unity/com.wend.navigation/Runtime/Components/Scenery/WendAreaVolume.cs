using UnityEngine;
using Wend.Core;

namespace Wend
{
    /// <summary>
    /// Gives its area to the floor within a box, with no new bake. Where boxes overlap, the highest area wins.
    /// </summary>
    [AddComponentMenu("Wend/Wend Area Volume"), DefaultExecutionOrder(WendGround.ExecutionOrder)]
    public sealed class WendAreaVolume : WendScenery
    {
        public Vector3 size = new Vector3(4, 3, 4);
        public Vector3 center = new Vector3(0, 1, 0);
        [Tooltip("Area 1 is not walkable. Masks and costs give the others their meaning.")]
        [Range(0, 31)] public int area;

        internal override Placement NewPlacement() => new Placed(this);

        void OnDrawGizmosSelected() => UprightBox.DrawGizmo(transform, center, size);

        sealed class Placed : Placement
        {
            readonly WendAreaVolume owner;
            readonly AreaVolume volume = new AreaVolume { Outline = new Vec2[4] };
            (Vector3, Vector3, Vector3, int)? form;
            UprightBox box;

            public Placed(WendAreaVolume owner) => this.owner = owner;

            public override void Update()
            {
                box = UprightBox.Around(owner.transform, owner.center, owner.size, Ground.Up);
                var newForm = (box.Base, box.Along, box.Size, owner.area);
                if (form != null && newForm.Equals(form.Value)) return;
                form = newForm;
                Replace();
            }

            protected override ulong Add()
            {
                Vector3 along = box.Size.x / 2 * box.Along, across = box.Size.y / 2 * box.Across;
                Vec2[] corners = volume.Outline.Points;
                corners[0] = Ground.Up.InPlan(box.Base - along - across);
                corners[1] = Ground.Up.InPlan(box.Base + along - across);
                corners[2] = Ground.Up.InPlan(box.Base + along + across);
                corners[3] = Ground.Up.InPlan(box.Base - along + across);
                if (!Ground.IsGrid)
                {
                    volume.Bottom = box.Base.y;
                    volume.Top = box.Base.y + box.Size.z;
                }
                volume.Area = owner.area;
                return Ground.Opened.AddAreaVolume(volume).Value;
            }

            protected override void Remove() => Ground.Opened.RemoveAreaVolume(new AreaVolumeId(Id));
        }
    }
}
