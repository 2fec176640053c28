using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Wend.Tests
{
    /// <summary>Grids over tilemaps, and their nodes.</summary>
    public class NodeTests : SceneTest
    {
        [TestCase(null)]
        [TestCase(CompositeCollider2D.GeometryType.Outlines)]
        [TestCase(CompositeCollider2D.GeometryType.Polygons)]
        public void TilesPaintedInThisFrameBlockTheirNodes(CompositeCollider2D.GeometryType? composite)
        {
            var tiles = Make<TilemapCollider2D>(new Vector3(-3, -3, 0));
            tiles.gameObject.layer = 8;
            tiles.transform.localScale = 0.5f * Vector3.one;
            if (composite != null) tiles.gameObject.AddComponent<CompositeCollider2D>().geometryType = composite.Value;
            var grid = Make<WendGrid>();
            grid.plane = WendGridPlane.XY;
            grid.unwalkableMask = 1 << 8;
            grid.gridWorldSize = new Vector2(6, 6);
            grid.nodeRadius = 0.25f;
            var random = new System.Random(3);
            for (int round = 0; round < 3; ++round)
            {
                tiles.Painted.Clear();
                tiles.Painted.UnionWith(Enumerable.Range(0, 144).Where(_ => random.Next(3) > 0)
                    .Select(i => (i % 12, i / 12)));
                if (round > 0) grid.Scan();
                for (int i = 0; i < 144; ++i)
                    Assert.AreEqual(!tiles.Painted.Contains((i % 12, i / 12)), grid.GetNode(i % 12, i / 12).walkable);
            }
        }

        [Test]
        public void ASearchOfTheGamesOwnFindsAsCheapAWay()
        {
            Wall(layer: 8);
            var grid = Make<WendGrid>();
            grid.gridWorldSize = new Vector2(20, 20);
            grid.unwalkableMask = 1 << 8;
            grid.allowDiagonals = false;
            for (int x = 9; x < 11; ++x) grid.GetNode(x, 15).movementPenalty = 90;
            WendNode start = grid.NodeFromWorldPoint(At(-5, 0)), goal = grid.NodeFromWorldPoint(At(5, 0));
            var open = new List<WendNode> { start };
            for (WendNode node = start; node != goal; node = open.Max())
            {
                open.Remove(node);
                foreach (WendNode next in grid.GetNeighbours(node).Where(one => one.walkable && one != start))
                {
                    int cost = node.gCost + 10 + next.movementPenalty;
                    if (next.parent != null && next.gCost <= cost) continue;
                    next.gCost = cost;
                    next.hCost = 10 * (Math.Abs(next.gridX - goal.gridX) + Math.Abs(next.gridY - goal.gridY));
                    next.parent = node;
                    open.Add(next);
                }
            }
            var waypoints = new List<Vector3>();
            grid.FindPath(start.worldPosition, goal.worldPosition, waypoints);
            Assert.AreEqual((220, 23), (goal.gCost, waypoints.Count));
            Assert.AreEqual((400, 2), (grid.MaxSize, grid.GetNeighbours(grid.GetNode(0, 0)).Count));
            Assert.AreEqual(grid.gridSizeX - 1, grid.NodeFromWorldPoint(At(50, 0)).gridX);
        }
    }
}
