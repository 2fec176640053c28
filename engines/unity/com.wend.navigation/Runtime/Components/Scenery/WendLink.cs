using UnityEngine;
using Wend.Core;

namespace Wend
{
    /// <summary>
    /// A way that leaves the floor, such as a jump, a ladder or a door. It joins two surfaces, or two places
    /// of one surface or grid.
    /// </summary>
    [AddComponentMenu("Wend/Wend Link"), DefaultExecutionOrder(WendGround.ExecutionOrder)]
    public sealed class WendLink : WendScenery
    {
        [Tooltip("From this object, whose scale doesn't count.")]
        public Vector3 startPoint = new Vector3(0, 0, -2.5f);
        public Vector3 endPoint = new Vector3(0, 0, 2.5f);
        [Tooltip("If set, it stands in for the point.")]
        public Transform startTransform;
        public Transform endTransform;
        [Min(0)] public float width;
        [Tooltip("It costs this times its length. If negative, its area's cost stands in.")]
        public float costModifier = -1;
        public bool bidirectional = true;
        [Range(0, 31)] public int area;
        public bool activated = true;
        [Tooltip("Agents queue for it.")]
        public bool oneAtATime;
        [Tooltip("Off: paths still take it, and agents queue before it, as at a lift's doors.")]
        public bool isOpen = true;
        [Tooltip("Off: it follows its transforms only when UpdateLink is called.")]
        public bool autoUpdate = true;

        (Vector3, Vector3, Vector3, Vector3)? held; // Its ends, and the points that they came from.

        /// <summary>OffMeshLink's name for bidirectional. The next two are its names too.</summary>
        public bool biDirectional
        {
            get => bidirectional;
            set => bidirectional = value;
        }

        public float costOverride
        {
            get => costModifier;
            set => costModifier = value;
        }

        public bool autoUpdatePositions
        {
            get => autoUpdate;
            set => autoUpdate = value;
        }

        /// <summary>Whether an agent is on it. It visits every agent.</summary>
        public bool occupied
        {
            get
            {
                foreach (WendAgent agent in Stage.Agents)
                {
                    if (agent.currentOffMeshLinkData.owner == this) return true;
                }
                return false;
            }
        }

        internal Object AddedFor { get; set; }

        Vector3 From => EndAt(startTransform, startPoint);

        Vector3 To => EndAt(endTransform, endPoint);

        /// <summary>Lets queries see a change at once, rather than after the next step.</summary>
        public void UpdateLink()
        {
            held = null;
            Stage.NoteNewcomer();
        }

        public void UpdatePositions() => UpdateLink();

        internal override Placement NewPlacement() => new Placed(this);

        (Vector3, Vector3) Ends()
        {
            if (autoUpdate || held == null || !(held.Value.Item3, held.Value.Item4).Equals((startPoint, endPoint)))
                held = (From, To, startPoint, endPoint);
            return (held.Value.Item1, held.Value.Item2);
        }

        Vector3 EndAt(Transform marker, Vector3 point) =>
            marker != null ? marker.position : transform.position + transform.rotation * point;

        void OnDrawGizmos()
        {
            Gizmos.color = activated ? Color.cyan : Color.red;
            Gizmos.DrawLine(From, To);
        }

        sealed class Placed : Placement
        {
            readonly WendLink owner;
            readonly Link link = new Link();
            (float, float, bool, int, bool)? form;
            (Vector3, Vector3) ends;
            (PlatformPoint, PlatformPoint)? pins;

            public Placed(WendLink owner) => this.owner = owner;

            public override void Update()
            {
                var newForm = (owner.width, owner.costModifier, owner.bidirectional, owner.area, owner.oneAtATime);
                var newEnds = owner.Ends();
                bool hasMoved = !newEnds.Equals(ends) && !IsCarriedTo(newEnds);
                bool isSwitched = link.Enabled != owner.activated || link.Open != owner.isOpen;
                ends = newEnds;
                link.Enabled = owner.activated;
                link.Open = owner.isOpen;
                if (form == null || hasMoved || !newForm.Equals(form.Value))
                {
                    if (form == null) WarnOfTwoWorlds();
                    form = newForm;
                    Replace();
                }
                else if (isSwitched && Id != 0)
                {
                    Ground.Opened.EnableLink(new LinkId(Id), link.Enabled);
                    Ground.Opened.OpenLink(new LinkId(Id), link.Open);
                    Ground.NoteEdit();
                }
            }

            /// <summary>The library moves an end that is on a platform, and the link then keeps its queue.</summary>
            bool IsCarriedTo((Vector3, Vector3) wanted) =>
                pins != null && IsCarriedTo(pins.Value.Item1, wanted.Item1)
                    && IsCarriedTo(pins.Value.Item2, wanted.Item2);

            bool IsCarriedTo(PlatformPoint pin, Vector3 wanted) =>
                (pin.Platform.Value == 0 || Stage.HasPlatform(Ground, pin.Platform))
                && Vector3.Distance(Ground.Opened.PositionOf(pin).ToUnity(), wanted) < 0.01f;

            void WarnOfTwoWorlds()
            {
                if (Stage.Worlds.Count < 2 || Stage.WorldAt(ends.Item1, null) != Ground) return;
                LiveWorld other = Stage.WorldAt(ends.Item2, null);
                if (other == null || other == Ground) return;
                Debug.LogWarning($"WendLink on '{owner.name}' joins nothing: its ends are in two worlds, those of "
                                 + $"'{Ground.Grounds[0].name}' and '{other.Grounds[0].name}'.", owner);
            }

            protected override ulong Add()
            {
                link.From = Ground.Grounded(ends.Item1);
                link.To = Ground.Grounded(ends.Item2);
                pins = null;
                if (Stage.Platforms.Count > 0 && !Ground.IsGrid)
                    pins = (Ground.Opened.Pin(link.From), Ground.Opened.Pin(link.To));
                link.Width = owner.width;
                link.Cost = owner.costModifier < 0 ? (double?)null
                                                   : owner.costModifier * Vector3.Distance(ends.Item1, ends.Item2);
                link.TwoWay = owner.bidirectional;
                link.Area = owner.area;
                link.OneAtATime = owner.oneAtATime;
                return Ground.Opened.AddLink(link).Value;
            }

            protected override void Remove() => Ground.Opened.RemoveLink(new LinkId(Id));
        }
    }
}
