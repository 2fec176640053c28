using System.Collections.Generic;
using System.Threading;
using NUnit.Framework;
using UnityDouble;
using UnityEngine;

namespace Wend.Tests
{
    public class BackgroundBakeTests : SceneTest
    {
        [Test]
        public void TheOldFloorServesUntilTheNewIsDone()
        {
            WendSurface surface = Yard();
            var agent = Make<WendAgent>(At(-8, 0));
            agent.SetDestination(At(5, 0));
            Wall();
            WendBakeOperation bake = surface.UpdateNavMesh(surface.navMeshData);
            Assert.AreEqual(0, FloorNear(0, 0, 0), 0.01);
            int heard = 0;
            bake.completed += _ => ++heard;
            Await(bake);
            bake.completed += _ => ++heard;
            Assert.AreEqual((2, 1f, (System.Exception)null), (heard, bake.progress, bake.error));
            Assert.IsNaN(FloorNear(0, 0, 0));
            Run(8);
            AssertAt(At(5, 0), agent);
        }

        [Test]
        public void UpdatesFollowTheFirstBakeInTheirOrder()
        {
            WendSurface surface = Yard();
            var ended = new List<int>();
            surface.BuildNavMeshAsync().completed += _ => ended.Add(0);
            Assert.IsNull(surface.world);
            var around = new Bounds(At(0, -2.5f), new Vector3(2, 6, 15));
            GameObject wall = Wall();
            surface.UpdateNavMeshAsync(around).completed += _ => ended.Add(float.IsNaN(FloorNear(0, 0, 0)) ? 1 : -1);
            Object.DestroyImmediate(wall);
            Await(surface.UpdateNavMeshAsync(around));
            CollectionAssert.AreEqual(new[] { 0, 1 }, ended);
            Assert.AreEqual(0, FloorNear(0, 0, 0), 0.01);
        }

        [Test]
        public void OneThatFailsOrIsCancelledChangesNothing()
        {
            WendSurface surface = Yard();
            Core.World first = surface.world;
            Wall();
            WendBakeOperation overtaken = surface.BuildNavMeshAsync(), cancelled = surface.BuildNavMeshAsync();
            cancelled.Cancel();
            Await(cancelled);
            surface.agentSlope = 90;
            WendBakeOperation failed = surface.BuildNavMeshAsync();
            Await(failed);
            ClaimOneError("slope");
            Assert.IsTrue(overtaken.isDone && overtaken.isCancelled && cancelled.error == null && failed.error != null);
            Assert.AreSame(first, surface.world);
            WendBakeOperation orphan = surface.BuildNavMeshAsync();
            Object.DestroyImmediate(surface.gameObject);
            Assert.IsTrue(orphan.isCancelled && !orphan.keepWaiting);
        }

        static void Await(WendBakeOperation bake)
        {
            for (Time.timeScale = 0; !bake.isDone; Thread.Sleep(1)) Engine.Frame(Tick);
            Time.timeScale = 1;
        }
    }
}
