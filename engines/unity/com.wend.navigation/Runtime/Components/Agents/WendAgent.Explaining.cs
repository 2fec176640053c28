using System;
using UnityEngine;
using Wend.Core;

namespace Wend
{
    // Why it can't reach its goal.
    public sealed partial class WendAgent
    {
        Barrier[] barriers = Array.Empty<Barrier>();
        (World, Vector3)? explained;

        /// <summary>The agent or the obstacle that it waits for, or that blocks it; or null.</summary>
        public Component blocker
        {
            get
            {
                Wait wait = Status.Wait;
                if (wait.Agent.Value != 0) return Ground.AgentOf(wait.Agent);
                return wait.Obstacle.Value != 0 ? WendScenery.Known<WendObstacle>(Ground, wait.Obstacle.Value) : null;
            }
        }

        /// <summary>
        /// Says in a sentence or two what keeps it from its destination, or gives null if nothing does. Finding what is
        /// in the way cuts the level several times, so it is for debugging. It is done once a trip.
        /// </summary>
        public string Explain()
        {
            if (!Ready()) return isEnrolled ? "There is no floor near it for its size and agent type." : null;
            AgentStatus status = Status;
            if (status.State == AgentState.OffMesh) return "Its floor is gone.";
            if (status.State == AgentState.Blocked)
            {
                if (status.Wait.Reason == WaitReason.NoRoomToTurn) return "It has no room to turn.";
                return blocker != null ? $"'{blocker.name}' stands in every way." : "Its way is closed.";
            }
            if (status.Wait.Reason == WaitReason.ClosedLink) return "It waits for a platform, or for a link to open.";
            if (!FindBarriers(status)) return null;
            string words = string.Join(" ", Array.ConvertAll(barriers, Describe));
            return words.Length > 0 ? words : "There is no way to its destination.";
        }

        /// <summary>False if there is a complete path.</summary>
        bool FindBarriers(AgentStatus status)
        {
            if (!status.HasDestination || pathStatus == WendPathStatus.PathComplete)
            {
                explained = null;
                return false;
            }
            // A goal that moves about on the far side has the same barriers.
            Vector3 goal = status.Destination.ToUnity();
            if (explained?.Item1 == Ground.Opened && Vector3.Distance(explained.Value.Item2, goal) < 2) return true;
            explained = (Ground.Opened, goal);
            var options = new ExplainOptions
            {
                Filter = CurrentFilter(),
                Height = Ground.HeightFor(Size),
                Kind = Ground.KindOf(agentTypeID),
            };
            using (Explanation found = Ground.Opened.ExplainPath(Size.Radius, status.Position, status.Destination,
                                                                 options))
                barriers = found.Barriers();
            return true;
        }

        string Describe(Barrier barrier)
        {
            Component culprit = barrier.Reason == Reason.Obstacle
                ? WendScenery.Known<WendObstacle>(Ground, barrier.Obstacle.Value)
                : (Component)WendScenery.Known<WendLink>(Ground, barrier.Link.Id.Value);
            string sentence = char.ToUpperInvariant(barrier.Message[0]) + barrier.Message.Substring(1);
            return culprit != null ? $"{sentence} ('{culprit.name}')." : $"{sentence}.";
        }

        void OnDrawGizmosSelected()
        {
            if (!HasGround) return;
            Gizmos.color = Color.cyan;
            Vector3[] corners = path.corners;
            for (int i = 1; i < corners.Length; ++i) Gizmos.DrawLine(corners[i - 1], corners[i]);
            Gizmos.color = Color.red;
            if (state == AgentState.Blocked && blocker != null)
                Gizmos.DrawLine(transform.position, blocker.transform.position);
            if (!HasGround || !FindBarriers(Status)) return;
            foreach (Barrier barrier in barriers)
            {
                Gizmos.DrawLine(barrier.From.ToUnity(), barrier.To.ToUnity());
                Gizmos.DrawWireCube(barrier.Position.ToUnity(), 0.5f * Vector3.one);
            }
        }
    }
}
