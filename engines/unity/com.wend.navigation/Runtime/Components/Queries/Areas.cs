using System;
using System.Collections.Generic;
using UnityEngine;
using Wend.Core;

namespace Wend
{
    /// <summary>Makes filters of Unity's 32 areas, their masks and their costs.</summary>
    internal static class Areas
    {
        public const int Count = 32;
        const int NotWalkable = 1;

        static readonly Dictionary<int, Filter> Shared = new Dictionary<int, Filter>();
        static readonly float?[] Costs = new float?[Count];

        /// <summary>It grows when a cost changes.</summary>
        public static int Revision { get; private set; }

        public static float Cost(int area) => (Costs[Checked(area)] ?? (Costs[area] = ProjectCost(area))).Value;

        public static void SetCost(int area, float cost)
        {
            if (Cost(area).Equals(CheckedCost(cost))) return;
            Costs[area] = cost;
            DropFilters();
        }

        public static int Checked(int area)
        {
            if (area < 0 || area >= Count) throw new ArgumentOutOfRangeException(nameof(area), "Areas are 0 to 31.");
            return area;
        }

        public static float CheckedCost(float cost)
        {
            if (cost > 1e-6f && cost <= 1e6f) return cost;
            throw new ArgumentOutOfRangeException(nameof(cost), "A cost is above 1e-6, and at most 1e6.");
        }

        public static Filter For(int mask)
        {
            if (!Shared.TryGetValue(mask, out Filter filter)) Shared.Add(mask, filter = NewFilter(mask, null));
            return filter;
        }

        public static Filter NewFilter(int mask, float?[] ownCosts)
        {
            var costs = new List<AreaCost>();
            var excluded = new List<int>();
            for (int area = 0; area < Count; ++area)
            {
                float cost = ownCosts?[area] ?? Cost(area);
                if (area == NotWalkable || (mask & (1 << area)) == 0) excluded.Add(area);
                else if (!cost.Equals(1)) costs.Add(new AreaCost(area, cost));
            }
            return Filter.Create(costs.ToArray(), excluded.ToArray());
        }

        /// <summary>Where domain reload is off, the last play's costs would otherwise stay.</summary>
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void StartAfresh()
        {
            Array.Clear(Costs, 0, Count);
            DropFilters();
            WendNavMesh.onPreUpdate = null;
            WendNavMesh.pathfindingIterationsPerFrame = WendNavMesh.UsualIterations;
        }

        /// <summary>
        /// From the Areas tab of the Navigation window, which a project without Unity's AI module lacks.
        /// </summary>
        static float ProjectCost(int area) =>
#if WEND_UNITY_AI
            Mathf.Min(Mathf.Max(UnityEngine.AI.NavMesh.GetAreaCost(area), 1e-3f), 1e6f);
#else
            area == 2 ? 2 : 1;
#endif

        static void DropFilters()
        {
            foreach (Filter filter in Shared.Values) filter.Dispose();
            Shared.Clear();
            ++Revision;
        }
    }
}
