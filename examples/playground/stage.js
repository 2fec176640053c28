// The renderer, the camera and the lights.
import {
  Box3,
  Color,
  DirectionalLight,
  HemisphereLight,
  PerspectiveCamera,
  Scene,
  Sphere,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

export class Stage {
  scene = new Scene();
  camera = new PerspectiveCamera(40);
  #renderer = new WebGLRenderer({ antialias: true });
  #controls = new OrbitControls(this.camera, this.#renderer.domElement);
  #level = null;

  constructor(parent) {
    const sun = new DirectionalLight(0xffffff, 1.8);
    sun.position.set(1, 3, 2);
    this.scene.add(sun, new HemisphereLight(0xffffff, 0x445066, 1.2));
    this.scene.background = new Color(0x1b2028);
    parent.append(this.#renderer.domElement);
    addEventListener("resize", () => this.#fit());
    this.#fit();
  }

  replaceLevel(level) {
    this.#level?.removeFromParent().traverse((part) => part.geometry?.dispose());
    this.scene.add((this.#level = level));
    const { center, radius } = new Box3().setFromObject(level).getBoundingSphere(new Sphere());
    this.camera.position.copy(center).addScaledVector(new Vector3(0.7, 1.6, 1.5), radius);
    Object.assign(this.camera, { near: radius / 100, far: radius * 20 });
    this.#controls.target.copy(center);
    this.#controls.update();
    this.#fit();
  }

  /** A drag turns the camera, and is no click. The place is from -1 to 1 each way. */
  onClick(listener) {
    const canvas = this.#renderer.domElement;
    let down = null;
    canvas.addEventListener("pointerdown", (event) => (down = event));
    canvas.addEventListener("click", (event) => {
      if (Math.hypot(event.x - down.x, event.y - down.y) < 5)
        listener((2 * event.x) / innerWidth - 1, 1 - (2 * event.y) / innerHeight, event);
    });
  }

  onFrame(listener) {
    let last = null;
    this.#renderer.setAnimationLoop((now) => {
      listener((now - (last ?? now)) / 1000);
      last = now;
      this.#renderer.render(this.scene, this.camera);
    });
  }

  #fit() {
    this.#renderer.setPixelRatio(devicePixelRatio);
    this.#renderer.setSize(innerWidth, innerHeight);
    this.camera.aspect = innerWidth / innerHeight;
    this.camera.updateProjectionMatrix();
  }
}
