#include "options.hpp"

#include "commands.hpp"
#include "values.hpp"

#include <wend/io/vocabulary.hpp>
#include <wend/io/words.hpp>

#include <limits>

namespace wend::cli {
namespace {

constexpr io::Vocabulary<io::View, 2> picture_views{{"plan", "oblique"}};

std::optional<io::AreaRule> parse_exclusion(std::string_view text) {
    return text.empty() ? std::nullopt : std::optional{io::AreaRule{std::string{text}}};
}

OptionGroup area_options(std::vector<io::AreaRule>& to) {
    return {"Areas (a scene's name or a level's number; give an option once for each)",
            {{"--area-cost",
              repeated(to, "AREA=COST", "an area and a cost from 1e-6 to 1e6, such as mud=3", parse_cost<io::AreaRule>),
              "The cost of a unit of length there (the scene's, or 1)"},
             {"--exclude-area", repeated(to, "AREA", "an area's name or number", parse_exclusion), "Never enter it"}}};
}

SettingOptions bake_options(io::SettingValues& to) {
    return {io::keys_of<BakeSettings>(),
            [&to](std::string_view name, const io::SettingValue& value) { to[std::string{name}] = value; }};
}

OptionGroup agent_options(Arguments& to, SettingOptions& bake) {
    return {
        "The agent (lengths are in the level's units; defaults follow --unit)",
        {{"--radius", number(to.radius, "LENGTH", not_negative),
          "Distance kept from walls and ledges (0.5 m; 0 on a .mesh or with --any-angle; else 0.4 of a grid's cell)"},
         bake.take("--height"),
         bake.take("--heights"),
         bake.take("--climb"),
         bake.take("--slope"),
         bake.take("--drop-height"),
         bake.take("--jump-distance"),
         bake.take("--jump-height"),
         bake.take("--climb-height")}};
}

/// With all that is left in `bake`.
OptionGroup level_options(io::BakeOptions& to, SettingOptions& bake) {
    std::vector<Option> options = source_options(to, "");
    Option unchecked = bake.take("--no-level-check", "Bake even if the up axis, the unit or a vertex looks wrong");
    Option sightless = bake.take("--no-sight", "Don't keep the triangles, which exact lines of sight need");
    bake.move_rest_to(options);
    options.push_back(std::move(sightless));
    options.push_back(std::move(unchecked));
    return {"The level", std::move(options)};
}

OptionGroup cell_path_options(Arguments& arguments) {
    GridPathOptions& to = arguments.cell_options;
    std::vector<Option> options;
    SettingOptions::of(to.movement).move_rest_to(options);
    SettingOptions::of(to).move_rest_to(options);
    options.push_back({"--show-search", flag(to.record), "Search by A*, and list and draw the cells that it opens"});
    options.push_back({"--any-angle", flag(arguments.any_angle), "Go straight between exact points, not cell by cell"});
    return {"Paths on a grid", std::move(options)};
}

OptionGroup picture_options(Arguments& arguments) {
    io::PictureOptions& to = arguments.picture_options;
    return {"The picture",
            {{"--picture", file(arguments.picture), "Draw the result to a .png or .svg"},
             {"--view", word(to.view, "VIEW", picture_views), "plan or oblique (oblique, unless the ground is flat)"},
             {"--hide-above", number(to.hide_above, "HEIGHT", any_number),
              "Cut away what is higher, to show a lower storey"},
             {"--turn", number(to.turn, "DEGREES", any_number), "Walk the camera round the level (0)"},
             {"--picture-width", count(to.width, io::PictureOptions::least_width, io::PictureOptions::most_width),
              "In pixels (1600)"}}};
}

OptionGroup model_options(io::BakeOptions& to) {
    return {"Parts of a 3D level (NAME is an object or a material, with * and ?; `wend info` lists them)",
            source_options(to, "model")};
}

Option threads_option(Arguments& to) {
    return {"--threads", count(to.threads, 0, ThreadPool::max_threads), "For baking and cutting (0: all cores)"};
}

/// Those that say what is read, and how it is baked.
std::vector<OptionGroup> with_source_options(Arguments& to, std::vector<Option> own) {
    own.insert(own.begin(), {"SOURCE", file(to.source),
                             "A 3D level, tile map, image, text grid, baked file (.wend) or scene (.json)", true});
    own.push_back(threads_option(to));
    SettingOptions bake = bake_options(to.bake.settings);
    bake.add(source_options(to.bake, "bake"));
    const OptionGroup grid{"A grid over the level",
                           {bake.take("--grid"), bake.take("--grid-shape", io::cell_shapes.listed() + " (square)"),
                            bake.take("--grid-radius"), bake.take("--grid-below")}};
    return {{"Options", std::move(own)},
            agent_options(to, bake),
            level_options(to.bake, bake),
            model_options(to.bake),
            grid,
            {"A 2D map (WHAT is a layer, tile:ID, property:NAME, object:NAME, shapes, a colour or a cell's text; give "
             "an option once for each)",
             source_options(to.bake, "map")},
            {"An image", source_options(to.bake, "image")},
            {"A CSV or text grid", source_options(to.bake, "text_grid")}};
}

std::vector<OptionGroup> with_common_options(Arguments& to, std::vector<Option> own,
                                             const std::vector<OptionGroup>& own_groups = {}) {
    own.push_back(SettingOptions::of(to.path_options).take("--tolerance"));
    own.push_back({"--json", flag(to.json), "Print the result as JSON"});
    std::vector<OptionGroup> groups = with_source_options(to, std::move(own));
    groups.insert(groups.begin() + 1, own_groups.begin(), own_groups.end());
    groups.push_back(picture_options(to));
    return groups;
}

std::vector<OptionGroup> view_options(Arguments& to) {
    return with_source_options(
        to,
        {{"-o,--output", file(to.output), "The .json scene that Save writes (a new one beside the source)"},
         {"--port", count(to.port, 0, std::numeric_limits<std::uint16_t>::max()), "On 127.0.0.1 (0: any that is free)"},
         {"--no-open", flag(to.opens_browser, false), "Only print the address"}});
}

Option agent_height_option(Arguments& to) {
    return {"--agent-height", number(to.agent_height, "LENGTH", positive),
            "Which of the baked heights to use (--height)"};
}

std::vector<Option> path_options(Arguments& to) {
    SettingOptions search = SettingOptions::of(to.path_options);
    search.take("--tolerance"); // It is among the common options.
    std::vector<Option> options{
        {"--from", place(to.from), "The start; x,y on a flat map"},
        {"--to", places(to.goals), "The goal. Given several times: whichever is cheapest to reach"},
        agent_height_option(to),
        {"--pairs", file(to.pairs), "Instead, a path for each row of a CSV (from, then to) or a .scen"},
        search.take("--snap-distance",
                    "How far an end may be from the mesh (height + radius), or from an open cell (0)")};
    search.move_rest_to(options);
    return options;
}

std::vector<Option> explain_options(Arguments& to) {
    return {{"--from", place(to.from), "The start; x,y on a flat map"},
            {"--to", place(to.to), "The goal. Without it: why can't the agent stand at the start?"},
            agent_height_option(to),
            {"--at", number(to.at, "SECONDS", {0, 86400}),
             "For a scene, without --from: who waits for whom after this long (its end)"},
            SettingOptions::of(to.path_options)
                .take("--snap-distance", "How far an end may be from the mesh (as for path; one point must be on it)"),
            {"--any-angle", flag(to.any_angle),
             "On a grid, explain such a path, not one from cell to cell; --radius does too"}};
}

Option files_option(Arguments& to, std::string help) {
    return {"FILES", repeated(to.files, "FILE", "a file's name", parse_name), std::move(help), true};
}

std::vector<OptionGroup> plan_options(Arguments& to) {
    SettingOptions bake = bake_options(to.bake.settings);
    bake.add(source_options(to.bake, "bake"));
    for (const char* grid_option : {"--grid", "--grid-shape", "--grid-radius", "--grid-below"}) {
        bake.take(grid_option);
    }
    OptionGroup agent = agent_options(to, bake);
    std::erase_if(agent.options, [](const Option& option) { return option.names == "--radius"; });
    OptionGroup level = level_options(to.bake, bake);
    std::erase_if(level.options, [](const Option& option) {
        return option.names == "--navmesh" || option.names == "--reachable-from";
    });
    return {{"Options",
             {files_option(to, "The level's 3D models, each in the world's coordinates"),
              {"-o,--output", file(to.output), "The plan to write", true},
              {"--region-size", number(to.region_size, "LENGTH", positive), "The side of a region (24 tiles: 512 m)"},
              {"--json", flag(to.json), "Print the regions as JSON"}}},
            agent,
            level,
            model_options(to.bake)};
}

std::vector<CommandSyntax> shard_commands(Arguments& to) {
    const Option plan{"PLAN", file(to.source), "From `wend plan`", true};
    return {
        {Command::plan, plan_command, "plan", "Divide a level of many files into regions, to bake them apart",
         "  wend plan town/*.glb -o town.plan --climb 0.5\n", plan_options(to)},
        {Command::region,
         region_command,
         "region",
         "Bake one region of a plan, unless its file is current",
         "  wend region town.plan 7 -o regions/7.region\n",
         {{"Options",
           {plan,
            {"NUMBER", count(to.region, 0, std::numeric_limits<std::int32_t>::max()), "Of the region, from 0", true},
            {"-o,--output", file(to.output), "The region's file", true},
            threads_option(to)}}}},
        {Command::join,
         join_command,
         "join",
         "Join a plan's regions into the file that one bake would give",
         "  wend join town.plan regions/*.region -o town.wend\n",
         {{"Options",
           {plan,
            files_option(to, "Those of all the regions, in any order"),
            {"-o,--output", file(to.output), "The .wend file to write", true}}}}}};
}

std::vector<CommandSyntax> level_commands(Arguments& arguments) {
    return {
        {Command::bake, bake_command, "bake", "Find a level's floor and save it, for agents of any radius",
         "  wend bake castle.obj -o castle.wend --picture castle.png\n"
         "  wend bake arena.obj -o arena.wend --up z --unit cm --height 180\n"
         "  wend bake castle.obj -o cells.wend --grid 1\n",
         with_common_options(arguments, {{"-o,--output", file(arguments.output), "The .wend file to write", true}})},
        {Command::path, path_command, "path", "Find the shortest path between two points, or for each row of a file",
         "  wend path castle.wend --from -3,0,2 --to 18,4,-7 --picture path.png\n"
         "  wend path castle.wend --pairs trips.csv --radius 1 --json\n"
         "  wend path scene.json --from 2,2 --to 38,18 --area-cost mud=8 --exclude-area road\n"
         "  wend path arena.mesh --from 1,11 --to 40,30\n"
         "  wend path dungeon.map --from 1,1 --to 40,30 --show-search --picture search.png\n",
         with_common_options(arguments, path_options(arguments),
                             {area_options(arguments.area_rules), cell_path_options(arguments)})},
        {Command::explain, explain_command, "explain",
         "Say what is in the way between two points, at one, or of a scene's agents",
         "  wend explain castle.obj --from -3,0,2 --to 18,4,-7 --picture why.png\n"
         "  wend explain scene.json --from 2,2 --to 38,18 --exclude-area road --json\n"
         "  wend explain castle.wend --from 4,0,9 --radius 1\n"
         "  wend explain scene.json --at 12\n",
         with_common_options(arguments, explain_options(arguments), {area_options(arguments.area_rules)})},
        {Command::run, run_command, "run", "Play a scene: its walkers, patrols and enemies",
         "  wend run scene.json --picture walk.png\n"
         "  wend run scene.json --trace walk.csv --json\n"
         "  wend run scene.json --html replay.html\n",
         with_common_options(arguments,
                             {{"--trace", file(arguments.trace), "Write every agent's position at every step as CSV"},
                              {"--html", file(arguments.html), "Write one page that replays the run in a browser"}},
                             {area_options(arguments.area_rules)})},
        {Command::view, view_command, "view", "Open a source in the browser, to try paths, obstacles and crowds on it",
         "  wend view castle.obj\n"
         "  wend view scene.json --no-open --port 8040 -o edited.json\n",
         view_options(arguments)},
        {Command::info, info_command, "info", "Describe a source's floor, and its mesh for one radius",
         "  wend info castle.wend --radius 1\n"
         "  wend info house.obj --picture ground-floor.png --hide-above 2\n",
         with_common_options(arguments, {})},
        {Command::export_mesh, export_command, "export", "Write the mesh for one radius as OBJ or glTF",
         "  wend export castle.wend -o mesh.obj --radius 0.3\n"
         "  wend export hills.obj -o mesh.glb --follow-ground\n",
         with_common_options(
             arguments,
             {{"-o,--output", file(arguments.output), "The .obj, .gltf or .glb file to write", true},
              SettingOptions::of(arguments.path_options)
                  .take("--follow-ground", "Write triangles that follow the ground, not convex polygons")})}};
}

} // namespace

std::vector<CommandSyntax> describe_commands(Arguments& arguments) {
    std::vector<CommandSyntax> commands = level_commands(arguments);
    std::ranges::move(shard_commands(arguments), std::back_inserter(commands));
    return commands;
}

void store_options(Command command, const decltype(Arguments::given)& given, Arguments& arguments) {
    const std::vector<CommandSyntax> commands = describe_commands(arguments);
    std::vector<Option> options;
    for (const OptionGroup& group : std::ranges::find(commands, command, &CommandSyntax::command)->groups) {
        std::ranges::copy(group.options, std::back_inserter(options));
    }
    for (const auto& [names, text] : given) {
        const auto option = std::ranges::find(options, names, &Option::names);
        if (option == options.end() || !option->value.store(text)) {
            throw Error{.message = "the stored option " + io::in_quotes(names) + " is unknown or invalid"};
        }
    }
}

} // namespace wend::cli
