using NUnit.Framework;
using UnityDouble;
using UnityEngine;
using Wend.Core;

namespace Wend.Tests
{
    public class LifeTests : SceneTest
    {
        [Test]
        public void AnOrderMayComeBeforeTheSurface()
        {
            var agent = Make<WendAgent>(At(-5, 0));
            Assert.IsTrue(agent.SetDestination(At(5, 0)) && agent.pathPending);
            Make<WendObstacle>(At(0, 5)).carving = true;
            Run(1);
            Yard();
            Assert.IsNaN(FloorNear(0, 0, 5));
            Run(5);
            AssertAt(At(5, 0), agent);
        }

        [Test]
        public void AnOrderMayComeBeforeTheAgentsOwnOnEnable()
        {
            Application.isPlaying = false;
            Yard();
            var agent = Make<WendAgent>(At(-5, 0));
            Assert.IsTrue(agent.SetDestination(At(5, 0)));
            Play();
            Run(5);
            AssertAt(At(5, 0), agent);
        }

        [Test]
        public void ADisabledAgentLeavesTheWorld()
        {
            WendSurface surface = Yard();
            var agent = Make<WendAgent>(At(-5, 0));
            agent.SetDestination(At(5, 0));
            Run(0.5f);
            agent.enabled = false;
            Assert.IsEmpty(surface.world.ReadTransforms());
            Assert.IsFalse(agent.SetDestination(At(5, 0)));
            agent.transform.position = At(0, 5);
            agent.enabled = true;
            Run(1);
            AssertAt(At(0, 5), agent);
            Assert.AreEqual(1, surface.world.ReadTransforms().Length);
        }

        [Test]
        public void ATripOutlastsItsSurfaceBeingDisabled()
        {
            WendSurface surface = Yard();
            var agent = Make<WendAgent>(At(-5, 0));
            agent.SetDestination(At(5, 0));
            Run(1);
            World first = surface.world;
            surface.enabled = false;
            Run(1);
            Assert.IsTrue(first.IsClosed && !agent.isOnNavMesh);
            surface.enabled = true;
            Run(4);
            AssertAt(At(5, 0), agent);
        }

        [Test]
        public void ATripOutlastsABake([Values(false, true)] bool keepsWorld)
        {
            WendSurface surface = Yard();
            var agent = Make<WendAgent>(At(-8, 0));
            Make<WendObstacle>(At(-5, 8)).carving = true;
            agent.SetDestination(At(5, 0));
            Run(0.5f);
            World first = surface.world;
            Wall();
            surface.agentClimb = 0.3f;
            if (keepsWorld) surface.UpdateNavMesh(new Bounds(At(0, -2.5f), new Vector3(2, 6, 15)));
            else surface.BuildNavMesh();
            Assert.AreEqual(keepsWorld, first == surface.world);
            Assert.IsNaN(FloorNear(-5, 0, 8));
            float furthest = 0;
            Run(8, () => furthest = Mathf.Max(furthest, agent.transform.position.z));
            Assert.Greater(furthest, 5.4);
            AssertAt(At(5, 0), agent);
        }

        [Test]
        public void AFailedBakeLeavesTheWorldAsItWas()
        {
            WendSurface surface = Yard();
            World first = surface.world;
            surface.voxelSize = 0;
            Assert.Throws<WendException>(surface.BuildNavMesh);
            Assert.Throws<WendException>(() =>
                surface.navMeshData = ScriptableObject.CreateInstance<WendSurfaceData>());
            Assert.AreSame(first, surface.world);
            Assert.IsNotEmpty(surface.navMeshData.bytes);
        }

        [Test]
        public void ListenersMayDestroyBakeAndThrow()
        {
            WendSurface surface = Yard();
            var agents = new WendAgent[4];
            int heard = 0;
            for (int i = 0; i < 4; ++i)
                (agents[i] = Make<WendAgent>(At(0, 3 * i - 5))).SetDestination(At(2, 3 * i - 5));
            agents[0].onArrived.AddListener(() => Object.DestroyImmediate(agents[1].gameObject));
            agents[0].onArrived.AddListener(surface.BuildNavMesh);
            agents[1].onArrived.AddListener(() => heard += 10);
            agents[2].onArrived.AddListener(() => { throw new System.InvalidOperationException("the game's own"); });
            agents[3].onArrived.AddListener(() => ++heard);
            Run(3);
            ClaimOneError("the game's own");
            Assert.AreEqual((1, 3), (heard, surface.world.ReadTransforms().Length));
        }

        [Test]
        public void AListenerMayDestroyAnEnemyAtItsLastWound()
        {
            WendSurface surface = Yard();
            var enemy = Make<WendEnemy>();
            enemy.onDamaged.AddListener(amount => Object.DestroyImmediate(enemy.gameObject));
            Assert.IsTrue(enemy.TakeDamage(100));
            Assert.IsEmpty(surface.world.ReadTransforms());
        }

        [Test]
        public void ASceneUnloadsInEitherOrder([Values(false, true)] bool lastFirst)
        {
            WendSurface surface = Yard();
            Make<WendObstacle>();
            Make<WendLink>();
            Make<WendAreaVolume>();
            Make<WendEnemy>(At(5, 5)).gameObject.AddComponent<WendPatrol>().points = new[] { Marker(At(5, 0)) };
            Run(0.5f);
            World world = surface.world;
            Engine.Unload(lastFirst);
            Assert.IsTrue(world.IsClosed);
            Assert.IsNaN(FloorNear(5, 0, 5));
        }

        [Test]
        public void ANewPlayForgetsCostsWithoutADomainReload()
        {
            WendNavMesh.SetAreaCost(5, 9);
            Play();
            Assert.AreEqual((1f, 2f), (WendNavMesh.GetAreaCost(5), WendNavMesh.GetAreaCost(2)));
        }

        [Test]
        public void WhileTimeStandsItPlansButStays()
        {
            Yard();
            var agent = Make<WendAgent>(At(-5, 0));
            agent.SetDestination(At(5, 0));
            Run(1);
            Vector3 position = agent.transform.position;
            Time.timeScale = 0;
            agent.SetDestination(At(-5, 5));
            Run(1);
            AssertAt(position, agent, 1e-4f);
            Assert.IsFalse(agent.pathPending);
            Time.timeScale = 1;
            Run(5);
            AssertAt(At(-5, 5), agent);
        }

        [Test]
        public void AnAgentTakesTheNearestGroundAndWarpsToAnother()
        {
            WendSurface surface = Yard();
            var grid = Make<WendGrid>(At(40, 0));
            var agent = Make<WendAgent>(At(40, 0));
            Assert.AreSame(grid, agent.ground);
            Assert.IsTrue(agent.Warp(At(1, 1)));
            Assert.AreSame(surface, agent.ground);
            Assert.IsEmpty(grid.world.ReadTransforms());
            AssertAt(At(1, 1), agent);
        }

        [Test]
        public void AFrameIsOneStepAndOneReadWithNoGarbage()
        {
            Yard().sightMask = 1 << 8;
            Make<WendLink>();
            Make<WendAreaVolume>().area = 4;
            Make<WendObstacle>().carving = true;
            Transform[] round = { Marker(At(-8, -8)), Marker(At(8, -8)), Marker(At(8, 8)) };
            for (int i = 0; i < 10; ++i)
            {
                var patrol = Make<WendPatrol>(At(i * 1.5f - 8, 5));
                patrol.points = round;
                var enemy = Make<WendEnemy>(At(i * 1.5f - 8, -5));
                enemy.target = patrol.transform;
                enemy.needsSight = true;
                Animate(enemy, "Float Speed", "Bool Attacking", "Trigger Attack");
            }
            Run(10);
            long calls = Call.Made;
            Assert.AreEqual(0, Garbage.Of(150, () => Engine.Frame(Tick)));
            Assert.AreEqual(2 * 300, Call.Made - calls);
        }

        [Test]
        public void WhatGamesDoEachFrameMakesNoGarbage()
        {
            Yard();
            var agent = Make<WendAgent>();
            var crate = Make<WendObstacle>(At(5, 5));
            var link = Make<WendLink>();
            Make<WendEnemy>(At(-5, -5)).target = crate.transform;
            var path = new WendPath();
            var corners = new Vector3[8];
            float time = 0, sum = 0;
            Assert.AreEqual(0, Garbage.Of(100, () =>
            {
                time += Tick;
                link.endPoint = crate.transform.position = At(5, time);
                agent.speed = 1 + time;
                agent.SetDestination(At(-5, time));
                agent.CalculatePath(At(8, 8), path);
                WendNavMesh.SamplePosition(At(0, time), out WendHit hit, 1, WendNavMesh.AllAreas);
                sum += path.GetCornersNonAlloc(corners) + agent.steeringTarget.x + (int)agent.pathStatus + hit.distance;
                sum += agent.pathEndPosition.x;
                Engine.Frame(Tick);
            }));
            Assert.AreNotEqual(0, sum);
        }
    }
}
