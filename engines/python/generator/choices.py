"""What the package takes from the C++ interface, and how. A call is bound if summaries.toml has a line for it."""

HEADERS = [
    "agent", "area_volume", "bake", "behaviour", "cells", "cost_field", "enemy", "event", "explain", "filter", "grid",
    "grid_bake", "grid_query", "group", "link", "navmesh", "obstacle", "patrol", "platform", "random", "request",
    "result", "senses", "sharding", "statistics", "streaming", "surface", "types", "world",
]  # fmt: skip

# Classes, and the modules in which the package derives them from the generated calls.
OBJECTS = {
    "BakePlan": "sharding",
    "CostField": "navmesh",
    "Grid": "grid",
    "NavMesh": "navmesh",
    "Surface": "surface",
    "SurfaceFile": "surface",
    "World": "world",
}

# Types that native/values.hpp converts by hand: their annotations going in and coming out.
BY_HAND = {
    "void": ("None", "None"),
    "monostate": ("None", "None"),
    "bool": ("bool", "bool"),
    "string": ("str", "str"),
    "Vec2": ("Point", "Floats"),
    "Vec3": ("Point", "Floats"),
    "Cell": ("Cell", "tuple[int, int]"),
    "Region": ("Points", "Floats"),
    "FilePath": ("FileName", "str"),
    "Warning": ("LevelWarning", "LevelWarning"),
    "Triangles": ("Level", "Triangles"),
    "MeshPolygons": ("MeshPolygons", "MeshPolygons"),
    "FlowField": ("FlowField", "FlowField"),
    "SightLine": ("SightLine | None", ""),
    "MeshReader": ("Callable[[int], Level]", ""),
    "Scheduler": ("int", ""),
    "BakeProgress*": ("Progress | None", ""),
}
LISTS_BY_HAND = {
    "byte": ("bytes", "bytes"),
    "Vec2": ("Points", "Floats"),
    "Vec3": ("Points", "Floats"),
    "Cell": ("Cells", "Integers"),
    "double": ("Collection[float]", "Floats"),
    "uint32_t": ("Sequence[int]", "Integers"),
    "AreaCost": ("Mapping[int, float]", "dict[int, float]"),
}
ALIASES = {
    "Outline": "vector<Vec2>",
    "Area": "uint8_t",
    "Shape": "variant<BoxShape, CylinderShape, CapsuleShape, ConvexShape>",
    "Target": "variant<monostate, AgentId, Vec3>",
}
# A point may stand for one of these.
PLACED = {"Pose", "Waypoint"}

# For the calls that are written by hand, which take the first of these and give the second.
MORE_INPUTS = ["GridLayout", "ExplainOptions"]
MORE_OUTPUTS = ["Explanation", "ErrorCode"]
TYPED_KEYWORDS = ["AgentSettings", "BakeSettings", "ExplainOptions", "GridLayout", "GridPathOptions", "PathOptions"]
LEFT_OUT_FIELDS = {"ExplainOptions.level", "ExplainOptions.name_of"}
BASES = {"Path": "PathPicture"}

# A parameter of one of these types becomes one for each of its fields, so many of which come first and are required.
KEYWORDS = {
    "AgentSettings": 1, "AreaVolume": 2, "BakeSettings": 0, "CellData": 0, "CellPathRequest": 2, "EnemySettings": 0,
    "Event": 1, "Floor": 1, "Goal": 1, "GridPathOptions": 0, "GroupSettings": 0, "LevelGridSettings": 0, "Link": 2,
    "ObstacleSettings": 2, "PathOptions": 0, "PathRequest": 2, "PatrolSettings": 1, "PlatformSettings": 0,
    "ShardSettings": 0,
}  # fmt: skip

NAMES = {"from": "start", "to": "end", "scheduler": "threads", "surface_from_grid": "to_surface"}
PROPERTIES = {
    "events", "heights", "info", "last_step", "layout", "regions", "snap_distance", "surface", "time", "user_data",
    "warnings",
}  # fmt: skip

# These may take a while, so they let other threads run,
RELEASING = {
    "add_agent", "add_platform", "add_surface", "agent_mesh", "can_reach", "cast_ray",  "cost_field",
    "costs_to", "find_path", "find_path_to_nearest", "flee_point", "ground", "hash", "install", "is_baked",
    "line_of_sight", "links", "outline", "part", "polygons", "restore", "snapshot", "step", "stream_tiles", "think",
    "to_bytes", "within_budget",
}  # fmt: skip
# and these may take so long that Ctrl+C must not wait for them. So may all that take a Scheduler.
LONG = {
    "check_level", "flow_field", "from_bytes", "join", "load", "make", "mesh", "prepare", "prepare_grid", "save",
    "surface_from_floor", "surface_from_navmesh", "survey_mesh",
}  # fmt: skip
