using UnityEngine;
using Wend.Core;

namespace Wend
{
    // What can be read of a trip. Off the floor, readings are those of an idle agent.
    public sealed partial class WendAgent
    {
        // Games test for arrival with < as well as <=.
        const float JustUnder = 0.999f;

        static readonly WendPath SparePath = new WendPath();

        public bool pathPending
        {
            get
            {
                AgentStatus status = Status;
                if (status.State == AgentState.Planning) return DistanceIfThere(status) == null;
                return keptDestination != null && footing != Footing.Lost;
            }
        }

        public bool hasPath => Status.HasNextCorner;

        public WendPathStatus pathStatus
        {
            get
            {
                AgentStatus status = Status;
                if (!HasGround) return WendPathStatus.PathInvalid;
                if (status.State == AgentState.StoppedShort) return WendPathStatus.PathPartial;
                bool isComplete = !status.HasDestination || status.State == AgentState.Arrived
                                  || Ground.Opened.CanReach(Id, status.Destination);
                return isComplete ? WendPathStatus.PathComplete : WendPathStatus.PathPartial;
            }
        }

        /// <summary>
        /// Along the whole path. It is 0 with no destination, infinite while a path is pending or the agent is blocked,
        /// and under the stopping distance, or 0, once it has arrived or stopped short.
        /// </summary>
        public float remainingDistance
        {
            get
            {
                AgentStatus status = Status;
                if (!status.HasDestination) return keptDestination == null ? 0 : float.PositiveInfinity;
                float within = JustUnder * stoppingDistance;
                if (status.State == AgentState.Arrived || status.State == AgentState.StoppedShort)
                    return Mathf.Min((float)(status.RemainingDistance ?? 0), within);
                float? near = status.State == AgentState.Planning ? DistanceIfThere(status) : null;
                if (near != null) return Mathf.Min(near.Value, within);
                return (float)(status.RemainingDistance ?? double.PositiveInfinity);
            }
        }

        /// <summary>A copy of what remains of its path.</summary>
        public WendPath path
        {
            get
            {
                var copy = new WendPath();
                if (Ready()) copy.CopyFrom(Ground.Opened, Id, pathStatus);
                return copy;
            }
            set => SetPath(value);
        }

        /// <summary>Where its path ends, or ended if it has arrived. Otherwise, the floor beneath it.</summary>
        public Vector3 pathEndPosition
        {
            get
            {
                AgentStatus status = Status;
                if (!HasGround) return transform.position;
                if (status.State == AgentState.Arrived)
                {
                    MeshPoint goal = Ground.MeshFor(Size).Nearest(status.Destination);
                    if (goal.Found) return goal.Position.ToUnity();
                }
                SparePath.ClearCorners();
                SparePath.CopyFrom(Ground.Opened, Id, WendPathStatus.PathPartial);
                return SparePath.status == WendPathStatus.PathInvalid ? status.Position.ToUnity() : SparePath.End;
            }
        }

        public Vector3 steeringTarget
        {
            get
            {
                AgentStatus status = Status;
                return status.HasNextCorner ? status.NextCorner.ToUnity() : nextPosition;
            }
        }

        /// <summary>
        /// Null unless a straight walk within the stopping distance gets it there. A chaser whose target shifts about
        /// plans anew in every frame, and its script must still see that it has arrived.
        /// </summary>
        float? DistanceIfThere(AgentStatus status)
        {
            if (stoppingDistance <= 0 || walksNodes) return null;
            NavigationMesh mesh = Ground.MeshFor(Size);
            MeshPoint goal = mesh.Nearest(status.Destination);
            float distance = Vector3.Distance(status.Position.ToUnity(), goal.Position.ToUnity());
            if (!goal.Found || distance > stoppingDistance / JustUnder) return null;
            WallHit walk = mesh.Raycast(status.Position, goal.Position, CurrentFilter());
            bool isReached = walk.Found && Vector3.Distance(walk.Position.ToUnity(), goal.Position.ToUnity()) < 0.01f;
            return isReached ? distance : (float?)null;
        }
    }
}
