using System.Linq;
using NUnit.Framework;
using UnityEditor;
using UnityEngine;
using Wend.Core;

namespace Wend.Tests
{
    /// <summary>Members that scripts for Unity's own navigation use, and those that only Wend has.</summary>
    public class MemberTests : SceneTest
    {
        [Test]
        public void CostsComeFromTheNavigationWindow()
        {
            UnityEngine.AI.NavMesh.ProjectCosts[3] = 20;
            Yard();
            Make<WendAreaVolume>().area = 3;
            Assert.Greater(PathBetween(At(-5, 0), At(5, 0)).length, 10.5f);
            WendNavMesh.SetAreaCost(3, 1);
            Assert.AreEqual(10, PathBetween(At(-5, 0), At(5, 0)).length, 0.01);
        }

        [Test]
        public void ARayWithAFailedSampleMisses()
        {
            Yard();
            WendNavMesh.SamplePosition(At(50, 0), out WendHit failed, 1, WendNavMesh.AllAreas);
            Assert.IsFalse(WendNavMesh.Raycast(At(0, 0), failed.position, out WendHit hit, WendNavMesh.AllAreas)
                           || hit.hit);
            Assert.IsFalse(WendNavMesh.Raycast(failed.position, At(0, 0), out hit, WendNavMesh.AllAreas));
            Assert.IsFalse(Make<WendAgent>().Raycast(failed.position, out hit));
            Assert.AreEqual(3, new WendHit { distance = 3, hit = true, mask = 1, position = At(0, 0) }.distance);
        }

        [Test]
        public void LinksAreAddedAndMovedFromScripts()
        {
            Yard();
            Wall(10);
            WendLinkInstance added = WendNavMesh.AddLink(
                new WendLinkData { startPosition = At(0, -2), endPosition = At(0, 2) }, At(0, 0),
                    Quaternion.Euler(0, 90, 0));
            Assert.AreEqual(WendPathStatus.PathComplete, PathBetween(At(-5, 0), At(5, 0)).status);
            Assert.AreEqual(WendPathStatus.PathPartial, PathBetween(At(5, 0), At(-5, 0)).status);
            WendNavMesh.RemoveLink(added);
            Assert.IsFalse(added.valid || PathBetween(At(-5, 0), At(5, 0)).status == WendPathStatus.PathComplete);

            var link = Make<WendLink>();
            link.transform.rotation = Quaternion.Euler(0, 90, 0);
            link.autoUpdatePositions = link.biDirectional = false;
            link.costOverride = 2;
            Run(0.1f);
            link.transform.position = At(0, 8);
            Run(0.1f);
            Assert.AreEqual(10, PathBetween(At(-5, 0), At(5, 0)).length, 0.01);
            link.UpdatePositions();
            Assert.Greater(PathBetween(At(-5, 0), At(5, 0)).length, 20);
            Assert.AreEqual((false, 2f), (link.bidirectional, link.costModifier));
        }

        [Test]
        public void ASurfacesDataIsRemovedAndAdded()
        {
            WendSurface surface = Yard();
            surface.overrideVoxelSize = false;
            surface.agentRadius = 0.75f;
            using (Surface baked = surface.world.Surface()) Assert.AreEqual(0.25, baked.GetInfo().Cell, 1e-6);
            surface.RemoveData();
            Run(0.1f);
            Assert.IsNaN(FloorNear(0, 0, 0));
            surface.AddData();
            Assert.AreEqual(0, FloorNear(0, 0, 0), 0.01);
        }

        [Test]
        public void ABudgetMayChangeOnTheWay([Values(false, true)] bool onGrid)
        {
            WendGround ground = onGrid ? (WendGround)Make<WendGrid>() : Yard();
            var agent = Make<WendAgent>(At(-5, 0));
            var cart = Make<WendObstacle>(At(-8, 5));
            int frames = 0;
            WendNavMesh.onPreUpdate += () => cart.transform.position = At(-8 + 2 * Tick * ++frames, 5);
            agent.SetDestination(At(5, 0));
            Run(1);
            World first = ground.world;
            WendNavMesh.pathfindingIterationsPerFrame = 500;
            Run(4);
            AssertAt(At(5, 0), agent);
            Assert.AreEqual((150, true), (frames, first.IsClosed));
            AssertNear(At(2, 0), cart.velocity);
            if (onGrid) Assert.IsTrue(((WendGrid)ground).NodeFromWorldPoint(At(0, 0)).walkable);
        }

        [Test]
        public void TheShortPassUnderABeamAndTheTallCrouch()
        {
            Yard().otherAgentHeights = new[] { 1f };
            Block(new Vector3(0, 3.2f, 0), new Vector3(2, 4, 20));
            WendAgent[] agents = Enumerable.Range(0, 3).Select(i => Make<WendAgent>(At(-5, 3 * i))).ToArray();
            agents[1].height = 0.9f;
            agents[2].crouchHeight = 1;
            string heard = "";
            agents[2].onCrouched.AddListener(() => heard += agents[2].isCrouching ? "down " : "?");
            agents[2].onStoodUp.AddListener(() => heard += "up");
            for (int i = 0; i < 3; ++i) agents[i].SetDestination(At(5, 3 * i));
            Run(6);
            CollectionAssert.AreEqual(new[] { false, true, true },
                                      agents.Select(agent => agent.transform.position.x > 4));
            Assert.AreEqual("down up", heard);
        }

        [Test]
        public void PathsAreShapedForQueriesAndAgents()
        {
            Yard();
            Wall(3);
            var path = new WendPath { clearance = 1, cornerRadius = 1 };
            WendNavMesh.CalculatePath(At(-5, 0), At(5, 0), WendNavMesh.AllAreas, path);
            Assert.Greater(path.corners.Length, 6);
            var agent = Make<WendAgent>(At(-5, 0));
            agent.clearance = 1;
            agent.SetDestination(At(5, 0));
            RunUntil(() => agent.transform.position.x > 0);
            Assert.Greater(Mathf.Min(agent.transform.position.z, path.corners.Max(corner => corner.z)), 4.3f);
        }

        [Test]
        public void TheNearestOnFootIsNotTheNearestInAStraightLine()
        {
            Yard();
            Wall();
            Vector3[] targets = { Vector3.positiveInfinity, At(2, -5), At(-2, 3), At(90, 0) };
            var agent = Make<WendAgent>(At(-2, -5));
            var path = new WendPath();
            Assert.AreEqual(2, WendNavMesh.CalculatePathToNearest(At(-2, -5), targets, WendNavMesh.AllAreas, path));
            Assert.AreEqual(2, agent.CalculatePathToNearest(targets, path));
            Assert.AreEqual(-1, agent.CalculatePathToNearest(new Vector3[0], path));
            var far = new float[4];
            WendNavMesh.CalculateWalkingDistances(At(-2, -5), targets, WendNavMesh.AllAreas, far);
            Assert.AreEqual(PathBetween(At(-2, -5), targets[1]).length, far[1], 0.01);
            agent.CalculateWalkingDistances(targets, far, 10);
            CollectionAssert.AreEqual(new[] { true, true, false, true }, far.Select(float.IsInfinity));
        }

        [Test]
        public void AGroupFormsUpThroughABakeAndALoss()
        {
            var squad = Make<WendGroup>();
            squad.formation = Formation.Line;
            squad.members.AddRange(Enumerable.Range(0, 5).Select(i => Make<WendAgent>(At(-8, 1.5f * i - 3))));
            int arrivals = 0;
            squad.onArrived.AddListener(() => ++arrivals);
            Assert.IsTrue(squad.SetDestination(At(6, 0), Vector3.forward));
            WendSurface surface = Yard();
            Run(1);
            surface.BuildNavMesh();
            Run(0.5f);
            Object.DestroyImmediate(squad.members[0].gameObject);
            Run(15);
            Assert.AreEqual((1, false), (arrivals, squad.isMarching));
            Assert.IsTrue(squad.members.Skip(1).All(member => Mathf.Abs(member.transform.position.z) < 0.2f));
            AssertNear(At(6, 0), squad.position, 1);
        }

        [Test]
        public void AnAgentFollowsAnotherThroughItsOwnTeam()
        {
            Yard();
            WendAgent leader = Make<WendAgent>(At(8, 0)), dog = Make<WendAgent>(At(-8, 0)), friend = Make<WendAgent>();
            dog.team = friend.team = 1;
            dog.ignoredTeams = friend.ignoredTeams = 1 << 1;
            Assert.IsTrue(dog.Follow(leader));
            Run(7, () => Assert.Less(Mathf.Abs(dog.transform.position.z), 0.05f));
            Assert.Greater(dog.transform.position.x, 6);
        }

        [Test]
        public void ASelectedAgentShowsWhyItCannotArrive()
        {
            Yard();
            Wall(8);
            var agent = Make<WendAgent>(At(-5, 0));
            var editor = new WendAgentEditor { target = agent };
            agent.SetDestination(At(5, 0));
            editor.OnInspectorGUI();
            Assert.AreEqual(MessageType.None, EditorGUILayout.Shown.Item2);
            var crate = Make<WendObstacle>(new Vector3(0, 1, 9));
            crate.name = "Crate";
            crate.size = 2 * Vector3.one;
            crate.carving = true;
            Run(6);
            editor.OnInspectorGUI();
            StringAssert.Contains("'Crate'", EditorGUILayout.Shown.Item1);
            agent.Script.Send("OnDrawGizmosSelected");
            Assert.IsTrue(Gizmos.Drawn.Exists(one => one.Item1 == "wire" && Vector3.Distance(one.Item3, At(0, 9)) < 2));

            crate.carving = false;
            Component blocker = null;
            agent.onBlocked.AddListener(() => blocker = agent.blocker);
            RunUntil(() => blocker != null, 60);
            Assert.AreEqual("'Crate' stands in every way.", agent.Explain());
        }

        [Test]
        public void AnAgentHearsOfBeingDisplacedAndOfLosingItsFloor()
        {
            Yard();
            var agent = Make<WendAgent>();
            string heard = "";
            agent.onDisplaced.AddListener(() => heard += "displaced ");
            agent.onLostFloor.AddListener(() => heard += "lost");
            Run(0.1f);
            var crate = Make<WendObstacle>();
            crate.carving = true;
            Run(0.2f);
            crate.size = new Vector3(30, 1, 30);
            Run(0.2f);
            Assert.AreEqual(("displaced lost", false), (heard, agent.isOnNavMesh));
        }
    }
}
