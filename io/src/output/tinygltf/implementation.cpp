// tinygltf, without its image and file access. The folder keeps it out of the readers' unity build.

#include <fstream> // Its writer needs this even so.

#define TINYGLTF_IMPLEMENTATION
#include <tiny_gltf.h>
