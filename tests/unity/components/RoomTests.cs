using System.Linq;
using NUnit.Framework;
using UnityDouble;
using UnityEngine;

namespace Wend.Tests
{
    /// <summary>Several surfaces in one world: rooms, platforms and agent types.</summary>
    public class RoomTests : SceneTest
    {
        [Test]
        public void InstancesOfABakedPrefabAreOneFloor([Values(0, 1, 2)] int firstToGo)
        {
            WendSurfaceData baked = BakedRoom();
            WendSurface[] rooms =
                { Instance(baked, At(0, 0)), Instance(baked, At(10, 0)), Instance(baked, At(17, 3), 90) };
            var agent = Make<WendAgent>(At(-3, 0));
            agent.SetDestination(At(17, 7));
            Run(10);
            AssertAt(At(17, 7), agent);
            Assert.AreSame(rooms[2], agent.ground);
            Assert.IsTrue(rooms.All(room => room.world == rooms[0].world));
            rooms[firstToGo].enabled = false;
            for (int i = 0; i < 3; ++i)
                Assert.AreEqual(i == firstToGo, float.IsNaN(FloorNear(rooms[i].transform.position.x, 0, 0)));
            Assert.AreEqual(firstToGo != 2, agent.isOnNavMesh);
            CollectionAssert.IsEmpty(Engine.Warnings);
        }

        [Test]
        public void ALinkJoinsTwoSurfaces()
        {
            Room(At(0, 0));
            Room(At(14, 0));
            var link = Make<WendLink>(At(7, 0));
            link.startPoint = At(-2.5f, 0);
            link.endPoint = At(2.5f, 0);
            var agent = Make<WendAgent>(At(0, 0));
            int entered = 0, left = 0;
            agent.onLinkEntered.AddListener(() => entered += link.occupied ? 1 : 10);
            agent.onLinkLeft.AddListener(() => left += link.occupied ? 10 : 1);
            agent.SetDestination(At(15, 0));
            Run(8);
            AssertAt(At(15, 0), agent);
            Assert.AreEqual((1, 1), (entered, left));
        }

        [Test]
        public void ARoomThatIsMovedTakesItsAgentsAndTheirGoals([Values(false, true)] bool isChild,
                                                                [Values(false, true)] bool isAlone)
        {
            WendSurface room = Room(At(0, 0));
            if (!isAlone) Room(At(-30, 0));
            var agent = Make<WendAgent>(At(-3, 0));
            if (isChild) agent.transform.SetParent(room.transform, false);
            agent.SetDestination(At(4, 0));
            Run(0.5f);
            room.transform.SetPositionAndRotation(new Vector3(40, 5, 0), Quaternion.Euler(0, 90, 0));
            Run(4);
            AssertAt(new Vector3(40, 5, -4), agent);
            Assert.IsNaN(FloorNear(0, 0, 0));
            Assert.IsFalse(room.isPlatform);
        }

        [Test]
        public void AMovingSurfaceCarriesItsAgentsWithoutLag([Values(false, true)] bool isMarked,
                                                             [Values(false, true)] bool isChild)
        {
            WendSurface ship = Room(At(100, 0));
            ship.isPlatform = isMarked;
            ship.gameObject.AddComponent<Sailing>();
            var sailor = Make<WendAgent>(At(97, 0));
            if (isChild) sailor.transform.SetParent(ship.transform, false);
            sailor.transform.position = At(97, 0);
            Run(0.5f);
            Run(2, () => AssertAt(ship.transform.TransformPoint(At(-3, 0)), sailor, 0.02f));
            sailor.SetDestination(ship.transform.TransformPoint(At(3, 1)));
            Run(4);
            AssertAt(ship.transform.TransformPoint(At(3, 1)), sailor);
            Assert.AreEqual((true, 1ul), (ship.isPlatform, ship.platformStatus.Riders));
        }

        [Test]
        public void AnAgentWaitsForALiftAndRidesIt([Values(false, true)] bool traverses)
        {
            Floor(0, 10);
            Block(new Vector3(20, 5.5f, 0), new Vector3(10, 1, 20));
            Make<WendSurface>();
            WendSurface lift = Room(new Vector3(10, 6, 0));
            lift.stops = new[] { Marker(At(10, 0)), Marker(new Vector3(10, 6, 0)) };
            var agent = Make<WendAgent>(At(0, 0));
            agent.autoTraverseOffMeshLink = traverses;
            agent.SetDestination(new Vector3(20, 6, 0));
            Run(4);
            Assert.AreEqual((WendPathStatus.PathComplete, 1ul), (agent.pathStatus, lift.platformStatus.Waiting));
            Run(2, () => lift.transform.position = Vector3.MoveTowards(lift.transform.position, At(10, 0), 0.2f));
            Run(5, () => Assert.IsFalse(agent.isOnOffMeshLink));
            Assert.AreSame(lift, agent.ground);
            Run(10, () =>
                lift.transform.position = Vector3.MoveTowards(lift.transform.position, new Vector3(10, 6, 0), 0.1f));
            AssertAt(new Vector3(20, 6, 0), agent);
        }

        [Test]
        public void SceneryOnAPlatformMovesWithIt()
        {
            WendSurface ship = Room(At(0, 0));
            ship.isPlatform = true;
            ship.gameObject.AddComponent<Sailing>();
            var mast = Make<WendObstacle>();
            mast.size = new Vector3(1, 2, 6);
            mast.carving = true;
            var rope = Make<WendLink>();
            rope.startPoint = At(-2, 0);
            rope.endPoint = At(2, 0);
            var sailor = Make<WendAgent>(At(-4, 0));
            foreach (Component part in new Component[] { mast, rope }) part.transform.SetParent(ship.transform, false);
            Run(1);
            sailor.SetDestination(ship.transform.TransformPoint(At(4, 0)));
            RunUntil(() => rope.occupied, 3);
            Run(4);
            AssertAt(ship.transform.TransformPoint(At(4, 0)), sailor);
        }

        [Test]
        public void AgentTypesHaveTheirOwnFloorsInOneWorld()
        {
            WendSurface plain = Yard(), steep = Make<WendSurface>();
            Block(new Vector3(5, 0.4f, 0), new Vector3(6, 0.8f, 20));
            steep.agentTypeID = -1372625422;
            steep.agentClimb = 1;
            WendAgent man = Make<WendAgent>(At(-5, 0)), goat = Make<WendAgent>(At(-5, 3));
            goat.agentTypeID = steep.agentTypeID;
            foreach (WendAgent agent in new[] { man, goat }) agent.SetDestination(new Vector3(5, 0.8f, 0));
            Assert.AreEqual((WendPathStatus.PathPartial, WendPathStatus.PathComplete),
                            (man.pathStatus, goat.pathStatus));
            Assert.AreSame(plain.world, steep.world);
            man.agentTypeID = goat.agentTypeID;
            Assert.AreEqual(WendPathStatus.PathComplete, man.pathStatus);
        }

        [Test]
        public void WhatCannotBeJoinedIsNamed()
        {
            Room(At(0, 0));
            WendSurface other = Room(At(14, 0));
            other.agentClimb = 1;
            var link = Make<WendLink>(At(7, 0));
            link.transform.rotation = Quaternion.Euler(0, 90, 0);
            Run(0.1f);
            other.transform.localScale = 2 * Vector3.one;
            Run(0.1f);
            Assert.AreEqual(3, Engine.Warnings.Count, string.Join("; ", Engine.Warnings));
            foreach (string words in new[] { "climb is 1", "its ends are in two worlds", "tilted or scaled" })
                Assert.IsTrue(Engine.Warnings.Exists(warning => warning.Contains(words)), words);
        }

        [Test]
        public void AMovedRoomIsUpdatedWhereItIsNow()
        {
            Room(At(-30, 0));
            WendSurface room = Room(At(0, 0));
            Run(0.1f);
            room.transform.SetPositionAndRotation(At(40, 0), Quaternion.Euler(0, 90, 0));
            Run(0.1f);
            Block(At(3, 0), new Vector3(1, 4, 1)).transform.SetParent(room.transform, false);
            room.UpdateNavMesh(new Bounds(At(40, -3), new Vector3(1, 4, 1)));
            Assert.IsNaN(FloorNear(40, 0, -3));
            Assert.AreEqual(0, FloorNear(40, 0, 3), 0.01);
        }

        [Test]
        public void ABakeWithoutAPoseStaysWhereItWasMade()
        {
            var stored = ScriptableObject.CreateInstance<WendSurfaceData>();
            stored.bytes = BakedRoom().bytes;
            Instance(stored, At(5, 50), 30);
            Assert.AreEqual(0, FloorNear(-70, 0, 0), 0.01);
        }

        /// <summary>10 by 4.</summary>
        static WendSurface Room(Vector3 position)
        {
            var room = Make<WendSurface>(position);
            room.collectObjects = WendCollectObjects.Children;
            Block(new Vector3(0, -0.5f, 0), new Vector3(10, 1, 4)).transform.SetParent(room.transform, false);
            return room;
        }

        static WendSurfaceData BakedRoom()
        {
            WendSurface prefab = Room(At(-70, 0));
            prefab.BuildNavMesh();
            Object.DestroyImmediate(prefab.gameObject);
            return prefab.navMeshData;
        }

        static WendSurface Instance(WendSurfaceData baked, Vector3 position, float yaw = 0)
        {
            var room = Make<WendSurface>(position);
            room.enabled = false;
            room.navMeshData = baked;
            room.enabled = true;
            room.transform.rotation = Quaternion.Euler(0, yaw, 0);
            return room;
        }

        sealed class Sailing : MonoBehaviour
        {
            void Update() =>
                transform.SetPositionAndRotation(transform.position + Time.deltaTime * new Vector3(6, 0.5f, 0),
                                                              Quaternion.Euler(0, 20 * Time.deltaTime,
                                                                  0) * transform.rotation);
        }
    }
}
