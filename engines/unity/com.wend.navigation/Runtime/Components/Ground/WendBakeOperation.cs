using System;
using System.Threading;
using UnityEngine;
using Wend.Core;

namespace Wend
{
    /// <summary>A bake in the background. A coroutine may yield it. All its members are for the main thread.</summary>
    public sealed class WendBakeOperation : CustomYieldInstruction
    {
        readonly WendSurface surface;
        readonly Func<Work> begin;
        BakeProgress watch;
        Action takeUp;
        Action<WendBakeOperation> listeners;
        Thread thread;
        Exception failure;

        internal WendBakeOperation(WendSurface surface, Work work) : this(surface, () => work) { }

        /// <summary>`begin` runs on the main thread, once the bakes before it are done.</summary>
        internal WendBakeOperation(WendSurface surface, Func<Work> begin)
        {
            this.surface = surface;
            this.begin = begin;
        }

        /// <summary>It touches nothing of Unity's, and gives what the main thread must then do.</summary>
        internal delegate Action Work(Scheduler pool, BakeProgress progress, bool isInBackground);

        /// <summary>As with Unity's AsyncOperation, one that is added after the end is called at once.</summary>
        public event Action<WendBakeOperation> completed
        {
            add
            {
                if (isDone) Stage.Tell(value, this);
                else listeners += value;
            }
            remove => listeners -= value;
        }

        /// <summary>The new floor is in use; or the bake failed, or was cancelled. It changes between frames.</summary>
        public bool isDone { get; private set; }

        /// <summary>By Cancel, by a later whole bake, or because the surface was disabled.</summary>
        public bool isCancelled { get; private set; }

        /// <summary>Why it failed, which is logged too; or null. The old floor then stays.</summary>
        public Exception error => isDone && !isCancelled ? failure : null;

        /// <summary>From 0 to 1.</summary>
        public float progress => isDone ? 1 : (float)(watch?.Fraction() ?? 0);

        public override bool keepWaiting
        {
            get
            {
                if (!isDone) surface.FinishBakes(false); // A disabled surface has no frames of its own.
                return !isDone;
            }
        }

        public void Cancel()
        {
            if (isDone) return;
            isCancelled = true;
            watch?.Cancel();
        }

        internal void RunNow()
        {
            Action then;
            using (Scheduler pool = Scheduler.FromThreads(0)) then = begin()(pool, null, false);
            then();
        }

        /// <summary>The first call starts it.</summary>
        internal bool HasEnded(bool waits)
        {
            if (watch == null && !isCancelled) Attempt(Start);
            return thread == null || thread.Join(waits ? Timeout.Infinite : 0);
        }

        internal void Finish()
        {
            if (!isCancelled && failure == null) Attempt(takeUp);
            isDone = true;
            takeUp = null;
            if (error != null) Debug.LogError($"WendSurface on '{surface.name}': {error.Message}", surface);
            Stage.Tell(listeners, this);
        }

        /// <summary>Its thread ends by itself, and finalisers free what it made.</summary>
        internal void Abandon()
        {
            Cancel();
            Finish();
        }

        void Start()
        {
            watch = BakeProgress.Create();
            Work work = begin();
            Action run = () =>
            {
                using (Scheduler pool = Scheduler.FromThreads((uint)Math.Max(Environment.ProcessorCount - 1, 1)))
                    takeUp = work(pool, watch, true);
            };
#if UNITY_WEBGL && !UNITY_EDITOR
            run(); // There are no other threads.
#else
            thread = new Thread(() => Attempt(run)) { IsBackground = true, Name = "Wend bake" };
            thread.Start();
#endif
        }

        void Attempt(Action action)
        {
            try
            {
                action();
            }
            catch (Exception exception)
            {
                failure = exception;
            }
        }
    }
}
