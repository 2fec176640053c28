using System.Collections.Generic;
using UnityEngine;
using Wend.Core;

namespace Wend
{
    // Joining worlds, taking part in their steps, and leaving them.
    public sealed partial class WendAgent
    {
        internal readonly List<WendBehaviour> Behaviours = new List<WendBehaviour>();
        bool isEnrolled;
        bool isRefused;
        bool isPaused;
        bool isHeldOnLink;
        bool isUncoupled;
        bool hasWarned;
        Vector3? keptDestination;
        Vector3? keptPosition;
        Vector3 shownPosition;

        /// <summary>Null while it is in no world.</summary>
        internal WendGround Ground { get; private set; }

        internal AgentId Id { get; private set; }

        /// <summary>As the last step left it.</summary>
        internal Vector3 SteppedVelocity { get; private set; }

        float MeshRadius => walksNodes ? 0 : radius;

        bool HasGround => Id.Value != 0;

        void OnEnable()
        {
            isEnrolled = true;
            Stage.Agents.Add(this);
        }

        void OnDisable()
        {
            Stage.Agents.Remove(this);
            if (HasGround) Leave();
            isEnrolled = isRefused = isPaused = hasWarned = false;
            keptDestination = keptPosition = null;
        }

        /// <summary>Joins a world if it must, and passes on the game's changes. False if it is in none.</summary>
        internal bool Ready()
        {
            if (!isEnrolled) return false;
            try
            {
                if (!HasGround) TryToJoin(keptPosition ?? transform.position);
                if (!HasGround) return false;
                TakeUpChanges();
                Couple();
            }
            catch (WendException exception)
            {
                Stage.Report(this, exception);
            }
            return HasGround;
        }

        internal void BeforeStep(WendGround stepping)
        {
            if (HasGround && !ReferenceEquals(Ground, stepping)) return;
            if (!Ready())
            {
                if (!hasWarned && !isRefused) Debug.LogWarning($"WendAgent on '{name}' has no floor near it.", this);
                hasWarned = true;
                return;
            }
            for (int i = 0; i < Behaviours.Count; ++i) Behaviours[i].BeforeStep();
        }

        internal void AfterStep(AgentTransform seen)
        {
            SteppedVelocity = seen.Velocity.ToUnity();
            bool wasHeld = isHeldOnLink;
            isHeldOnLink = seen.State == AgentState.OnLink && !autoTraverseOffMeshLink;
            if (!wasHeld || !isHeldOnLink) Show(seen.Position);
            Face(seen.Facing.ToUnity());
            for (int i = 0; i < Behaviours.Count; ++i) Behaviours[i].AfterStep();
        }

        internal void Hear(WorldEvent happening)
        {
            // Backwards, since a listener may disable a behaviour.
            for (int i = Behaviours.Count - 1; i >= 0; i = Mathf.Min(i, Behaviours.Count) - 1)
                Behaviours[i].Hear(happening);
            if (!isEnrolled) return;
            if (happening.Kind == EventKind.Arrived) onArrived.Invoke();
            if (happening.Kind == EventKind.StoppedShort || happening.Kind == EventKind.Blocked) onFailed.Invoke();
        }

        /// <summary>Its world is closing. It will go on in the next.</summary>
        internal void LoseGround()
        {
            AgentStatus status = Ground.Opened.Agent(Id);
            if (status.HasDestination && status.State != AgentState.Arrived)
                keptDestination = status.Destination.ToUnity();
            if (status.HasCrossing) Show(status.Crossing.To);
            if (!updatePosition) keptPosition = Raised(status.HasCrossing ? status.Crossing.To : status.Position);
            Leave();
        }

        /// <summary>The library removes an enemy's agent at the moment that it dies.</summary>
        internal void NoteDeath()
        {
            foreach (WendBehaviour behaviour in Behaviours) behaviour.NoteDeath();
            Forget();
        }

        void Forget()
        {
            foreach (WendBehaviour behaviour in Behaviours) behaviour.Forget();
            Ground.Dismiss(Id);
            Ground = null;
            Id = default(AgentId);
            SteppedVelocity = Vector3.zero;
            isHeldOnLink = isRefused = false;
        }

        void Leave()
        {
            foreach (WendBehaviour behaviour in Behaviours) behaviour.BeforeLeaving();
            Ground.Opened.RemoveAgent(Id);
            Forget();
        }

        WendGround GroundFor(Vector3 position) =>
            Stage.Nearest(position - baseOffset * Vector3.up, MeshRadius, null, null, out MeshPoint _);

        void TryToJoin(Vector3 position)
        {
            if (isRefused && WantedGait.IsSame(gait)) return;
            gait = WantedGait;
            isRefused = true;
            WendGround floor = GroundFor(position);
            if (floor != null)
            {
                settings = settings ?? new AgentSettings();
                FillSettings(floor, null);
                settings.Position = Lowered(floor, position);
                settings.Yaw = floor.Up.YawOf(floor.Up.FacingOf(transform));
                settings.Filter = CurrentFilter();
                settings.CellMovement = MovementOn(floor);
                Id = floor.Opened.AddAgent(settings);
                Ground = floor;
                floor.Admit(Id, this);
                Resume();
            }
            isRefused = false;
        }

        void Resume()
        {
            AgentStatus status = Ground.Opened.Agent(Id);
            StartFacing(status.Facing.ToUnity());
            Show(status.Position);
            if (isPaused) Ground.Opened.PauseAgent(Id, true);
            if (keptDestination != null) Ground.Opened.SetDestination(Id, Ground.Grounded(keptDestination.Value));
            keptDestination = keptPosition = null;
            hasWarned = false;
        }
    }
}
