using UnityEngine;
using UnityEngine.Events;
using Wend.Core;

namespace Wend
{
    /// <summary>
    /// A character that finds its own way, on the surface or grid whose floor is nearest. Its members are named after
    /// those of Unity's NavMeshAgent. Any field may be changed at any time. Bakes leave its object out.
    /// </summary>
    [AddComponentMenu("Wend/Wend Agent"), DisallowMultipleComponent, DefaultExecutionOrder(WendGround.ExecutionOrder)]
    public sealed partial class WendAgent : MonoBehaviour
    {
        // The library takes no zeros here, and games do set a speed of 0.
        const float Least = 1e-6f;

        [Tooltip("It keeps this far from walls and from others. On a grid, 0.4 of a node's side fits every corridor.")]
        [Min(0)] public float radius = 0.5f;
        [Tooltip("It walks the floor of the least baked height that is at least this.")]
        [Min(0)] public float height = 2;
        [Tooltip("Above 0, it also takes floor that is only this high, if that height was baked, and crouches there.")]
        [Min(0)] public float crouchHeight;
        [Tooltip("It walks only the surfaces of this type, and any grid.")]
        public int agentTypeID;
        [Tooltip("The height of its object above the floor.")]
        public float baseOffset;

        [Header("Steering")]
        [Min(0)] public float speed = 3.5f;
        [Min(0)] public float angularSpeed = 120;
        [Min(0)] public float acceleration = 8;
        [Min(0)] public float stoppingDistance;
        public bool autoBraking = true;
        [Tooltip("Off: it passes through agents and moving obstacles, and they through it.")]
        public bool avoidsOthers = true;
        [Tooltip("The lower, the more important.")]
        [Range(0, 99)] public int avoidancePriority = 50;
        [Tooltip("Among those of one priority, the light yield to the heavy. With 0, it follows from the radius.")]
        [Min(0)] public float mass;
        [Range(0, 31)] public int team;
        [Tooltip("A bit for each team whose agents it takes no notice of.")]
        public int ignoredTeams;
        [Tooltip("Above 0, it is a vehicle, which drives on curves no tighter than this.")]
        [Min(0)] public float minTurnRadius;

        [Header("Paths")]
        [Tooltip("A bit for each area that it may enter; -1 for all.")]
        public int areaMask = WendNavMesh.AllAreas;
        [Tooltip("Off: it waits on each link for CompleteOffMeshLink, and the game moves its object meanwhile.")]
        public bool autoTraverseOffMeshLink = true;
        [Tooltip("On a grid, it walks from node to node, and heeds no agents, obstacles, links or volumes.")]
        public bool walksNodes;
        [Tooltip("It keeps this much further from walls than its radius, where there is room.")]
        [Min(0)] public float clearance;
        [Tooltip("It rounds corners into arcs of this radius.")]
        [Min(0)] public float cornerRadius;

        [Header("Its transform")]
        public bool updatePosition = true;
        [Tooltip("On an XY grid, it turns its x axis the way that it goes.")]
        public bool updateRotation = true;
        [Tooltip("Off: it keeps its tilt as it turns.")]
        public bool updateUpAxis = true;

        [Header("The end of a trip")]
        public UnityEvent onArrived = new UnityEvent();
        [Tooltip("It stopped as near as it could get, or others stand in every way.")]
        public UnityEvent onFailed = new UnityEvent();
        [Tooltip("Others stand in every way; see blocker. It goes on when it can. On Failed is called too.")]
        public UnityEvent onBlocked = new UnityEvent();

        [Header("On the way")]
        public UnityEvent onLinkEntered = new UnityEvent();
        public UnityEvent onLinkLeft = new UnityEvent();
        public UnityEvent onCrouched = new UnityEvent();
        public UnityEvent onStoodUp = new UnityEvent();
        [Tooltip("An obstacle or a change to the floor has moved it.")]
        public UnityEvent onDisplaced = new UnityEvent();
        [Tooltip("Its floor is gone, and no other is near.")]
        public UnityEvent onLostFloor = new UnityEvent();

        AgentSettings settings;
        Gait gait;
        float?[] ownCosts;
        int ownRevision;
        Filter ownFilter;
        (int, int) ownFilterKey;

        public float GetAreaCost(int areaIndex) => ownCosts?[Areas.Checked(areaIndex)] ?? Areas.Cost(areaIndex);

        /// <summary>For this agent alone.</summary>
        public void SetAreaCost(int areaIndex, float areaCost)
        {
            ownCosts = ownCosts ?? new float?[Areas.Count];
            if (Areas.CheckedCost(areaCost).Equals(ownCosts[Areas.Checked(areaIndex)] ?? 0)) return;
            ownCosts[areaIndex] = areaCost;
            ++ownRevision;
        }

        internal static float AboveZero(float value) => value.Equals(0) ? Least : value;

        Gait WantedGait => new Gait
        {
            Speed = speed,
            StoppingDistance = stoppingDistance,
            Brakes = autoBraking,
            Priority = avoidancePriority,
            Body = (radius, height, angularSpeed, acceleration, avoidsOthers, autoTraverseOffMeshLink),
            Manner = (crouchHeight, mass, team, ignoredTeams, minTurnRadius, clearance, cornerRadius),
            TypeId = agentTypeID,
            FilterKey = FilterKey,
            WalksNodes = walksNodes,
        };

        (int, int) FilterKey => (areaMask, Areas.Revision + ownRevision);

        Filter CurrentFilter()
        {
            if (ownCosts == null) return Areas.For(areaMask);
            if (ownFilter != null && ownFilterKey.Equals(FilterKey)) return ownFilter;
            ownFilter?.Dispose();
            ownFilterKey = FilterKey;
            return ownFilter = Areas.NewFilter(areaMask, ownCosts);
        }

        Movement MovementOn(LiveWorld floor) => walksNodes && floor.IsGrid ? floor.Grid.Movement : null;

        /// <summary>Behaviours set the first four too, so only the game's changes to those are written.</summary>
        void FillSettings(LiveWorld floor, Gait? old)
        {
            if (old?.Speed != speed) settings.Speed = AboveZero(speed);
            if (old?.StoppingDistance != stoppingDistance) settings.StoppingDistance = stoppingDistance;
            if (old?.Brakes != autoBraking) settings.Brakes = autoBraking;
            settings.Priority = old == null ? 50 - avoidancePriority
                                            : settings.Priority + old.Value.Priority - avoidancePriority;
            settings.Radius = radius;
            settings.Height = floor.HeightFor(Size);
            settings.CrouchHeight = crouchHeight > 0 && crouchHeight < settings.Height ? crouchHeight : (double?)null;
            settings.Kind = floor.KindOf(agentTypeID);
            settings.Mass = mass > 0 ? mass : (double?)null;
            settings.Team = (uint)team;
            settings.IgnoredTeams = (uint)ignoredTeams;
            settings.MinTurnRadius = minTurnRadius;
            settings.Clearance = clearance;
            settings.CornerRadius = cornerRadius;
            settings.TurnRate = angularSpeed;
            settings.Acceleration = AboveZero(acceleration);
            settings.Avoids = avoidsOthers;
            settings.CrossesLinks = autoTraverseOffMeshLink;
        }

        void TakeUpChanges()
        {
            Gait old = gait, wanted = WantedGait;
            if (wanted.IsSame(old)) return;
            // The library lets nobody on a link change meshes.
            bool changesMesh =
                !(radius, height, crouchHeight).Equals((old.Body.Item1, old.Body.Item2, old.Manner.Item1))
                               || walksNodes != old.WalksNodes;
            if (changesMesh && Ground.Opened.Agent(Id).HasCrossing) return;
            gait = wanted;
            if (!wanted.FilterKey.Equals(old.FilterKey)) Ground.Opened.SetFilter(Id, CurrentFilter());
            if (walksNodes != old.WalksNodes) Ground.Opened.SetCellMovement(Id, MovementOn(Ground));
            Ground.Opened.AgentSettings(Id, settings);
            FillSettings(Ground, isRefused ? (Gait?)null : old);
            isRefused = true;
            Ground.Opened.ConfigureAgent(Id, settings);
            isRefused = false;
        }

        /// <summary>The fields as the library last heard of them.</summary>
        struct Gait
        {
            public float Speed;
            public float StoppingDistance;
            public bool Brakes;
            public int Priority;
            public (float, float, float, float, bool, bool) Body;
            public (float, float, int, int, float, float, float) Manner;
            public int TypeId;
            public (int, int) FilterKey;
            public bool WalksNodes;

            public bool IsSame(Gait other) =>
                Speed.Equals(other.Speed) && StoppingDistance.Equals(other.StoppingDistance) && Brakes == other.Brakes
                && Priority == other.Priority && Body.Equals(other.Body) && FilterKey.Equals(other.FilterKey)
                && Manner.Equals(other.Manner) && TypeId == other.TypeId && WalksNodes == other.WalksNodes;
        }
    }
}
