// quote begins
using System;
using Wend.Core;

var level = new Triangles
{
    Vertices = new[] { new Vec3(0, 0, 0), new Vec3(0, 0, 20), new Vec3(20, 0, 20), new Vec3(20, 0, 0) },
    Indices = new[] { 0, 1, 2, 0, 2, 3 },
};
using Surface surface = Surface.Bake(level); // The defaults suit a human in metres, with Y up.
using World world = World.FromSurface(surface);

var crate = new ObstaclePose(new Vec3(10, 0, 10), yaw: 0);
world.AddObstacle(new ObstacleSettings { BoxSize = new Vec3(2, 1, 6), Pose = crate });
AgentId guard = world.AddAgent(new AgentSettings { Position = new Vec3(2, 0, 10), Speed = 3 });
world.SetDestination(guard, new Vec3(18, 0, 10));

var frame = new Frame(); // Use one again and again, and a step makes no garbage.
while (frame.EventCount == 0)
{
    world.ThinkAndStep(1.0 / 30);
    world.ReadFrame(frame);
}
Console.WriteLine($"{frame.Event(0).Kind} at x = {frame.Transform(0).Position.X:F0}");
// quote ends
