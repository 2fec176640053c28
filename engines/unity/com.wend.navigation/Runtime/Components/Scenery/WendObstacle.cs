using UnityEngine;
using Wend.Core;

namespace Wend
{
    public enum WendObstacleShape { Capsule, Box }

    /// <summary>Something that agents steer round or, if it carves, plan round. Bakes leave its object out.</summary>
    [AddComponentMenu("Wend/Wend Obstacle"), DefaultExecutionOrder(WendGround.ExecutionOrder)]
    public sealed class WendObstacle : WendScenery
    {
        public WendObstacleShape shape = WendObstacleShape.Box;
        public Vector3 center;
        [Tooltip("Of a box.")]
        public Vector3 size = Vector3.one;
        [Tooltip("Of a capsule, as is the height. It stands on the up axis.")]
        [Min(0)] public float radius = 0.5f;
        [Min(0)] public float height = 2;

        [Tooltip("Cuts a hole that paths go round. Otherwise agents only steer round it.")]
        public bool carving;
        public bool carveOnlyStationary = true;
        [Min(0)] public float carvingMoveThreshold = 0.1f;
        [Min(0)] public float carvingTimeToStationary = 0.5f;

        Vector3? lastPosition;
        int lastFrame;

        /// <summary>
        /// How fast it moved in the last frame. Agents go by that, so setting it changes nothing else.
        /// </summary>
        public Vector3 velocity { get; set; }

        internal override Placement NewPlacement() => new Placed(this);

        Vector3 LocalSize(Up up) => shape == WendObstacleShape.Box ? size : up.Compose(2 * radius, 2 * radius, height);

        void Measure()
        {
            if (lastFrame == Time.frameCount) return;
            if (lastPosition != null && lastFrame == Time.frameCount - 1 && Time.deltaTime > 0)
                velocity = (transform.position - lastPosition.Value) / Time.deltaTime;
            lastPosition = transform.position;
            lastFrame = Time.frameCount;
        }

        void OnDrawGizmosSelected() => UprightBox.DrawGizmo(transform, center, LocalSize(Up.Y));

        sealed class Placed : Placement
        {
            const float Tolerance = 0.01f;

            readonly WendObstacle owner;
            readonly ObstacleSettings settings = new ObstacleSettings();
            (bool, bool, float, float)? manner;
            (Vector3, float) pose;
            Vector3 lastSize;
            Vector3 size;
            bool isRound;

            public Placed(WendObstacle owner) => this.owner = owner;

            public override void Update()
            {
                owner.Measure();
                Up up = Ground.Up;
                UprightBox box = UprightBox.Around(owner.transform, owner.center, owner.LocalSize(up), up);
                var newManner = (owner.carving, owner.carveOnlyStationary, owner.carvingMoveThreshold,
                                 owner.carvingTimeToStationary);
                var newPose = (box.Base, up.YawOf(box.Along));
                bool round = owner.shape == WendObstacleShape.Capsule && Mathf.Abs(box.Size.x - box.Size.y) < Tolerance;
                // A new obstacle carves at once, so one that tumbles keeps its old shape until it has settled.
                bool isReshaped = (round != isRound || Vector3.Distance(box.Size, size) > Tolerance)
                    && box.Size == lastSize;
                // The library would carry it off on a platform, though its object stays.
                bool hasMoved = !newPose.Equals(pose) || Ground.HavePlatformsMoved;
                lastSize = box.Size;
                pose = newPose;
                if (manner == null || !newManner.Equals(manner.Value) || isReshaped)
                {
                    manner = newManner;
                    size = box.Size;
                    isRound = round;
                    Replace();
                }
                else if (hasMoved && Id != 0)
                {
                    Ground.Opened.MoveObstacle(new ObstacleId(Id), Pose);
                }
            }

            ObstaclePose Pose => new ObstaclePose(Ground.Grounded(pose.Item1), pose.Item2);

            protected override ulong Add()
            {
                // A sprite has no depth.
                float tall = Ground.Up == Up.Z ? Mathf.Max(size.z, 1) : size.z;
                settings.Pose = Pose;
                settings.Shape = isRound ? Shape.Cylinder : Shape.Box;
                settings.BoxSize = Ground.Up.Compose(size.x, size.y, tall).ToWend();
                settings.Radius = size.x / 2;
                settings.Height = tall;
                settings.Carve = owner.carving;
                settings.CarveOnlyWhenStill = owner.carveOnlyStationary;
                settings.MoveThreshold = owner.carvingMoveThreshold;
                settings.TimeToStandStill = owner.carvingTimeToStationary;
                return Ground.Opened.AddObstacle(settings).Value;
            }

            protected override void Remove() => Ground.Opened.RemoveObstacle(new ObstacleId(Id));
        }
    }
}
