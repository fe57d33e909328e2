#include "view/models/model_reader.h"
#include "view/sample_models.h"

namespace rush::view {
namespace {

class ExportedModels : public testing::Test {
protected:
  static Mesh meshOf(const std::filesystem::path& file) {
    return readAuthorModel(file, Fit::Prop).whole.at(0);
  }
  Mesh card(const CardParts& parts) const { return meshOf(writeCard(folder, "card", parts)); }

  /// Where in the picture the card's bottom right corner lies.
  Vec3 cornerWith(const std::string& members) const {
    const Mesh mesh = card({.paint = R"("baseColorTexture": {"index": 0, )" + members + "}"});
    const MeshVertex corner = std::ranges::max(
        mesh.vertices, {}, [](const MeshVertex& vertex) { return vertex.position.x - vertex.position.y; });
    return {corner.u, corner.v, 0};
  }

  ScratchFolder folder;
};

TEST_F(ExportedModels, HaveBacksWhereTheyCanBeSeen) {
  EXPECT_EQ(card({.paint = ""}).indices.size(), 6);
  EXPECT_EQ(card({.material = R"("doubleSided": true,)", .paint = ""}).indices.size(), 12);
  EXPECT_EQ(meshOf(folder.write("open.obj", triangleObj)).indices.size(), 6);
  const std::string points = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n";
  EXPECT_EQ(meshOf(folder.write("solid.obj", points + "f 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n")).indices.size(),
            12);
  EXPECT_EQ(
      meshOf(folder.write("inside-out.obj", points + "f 1 2 3\nf 1 4 2\nf 1 3 4\nf 2 4 3\n")).indices.size(),
      24);
}

TEST_F(ExportedModels, AreOutlinedOnlyWhereTheirMaskLeavesAnEdge) {
  EXPECT_TRUE(card({.material = R"("alphaMode": "BLEND",)"}).skin.hasHoleAt(0.9F, 0.5F));
  EXPECT_FALSE(card({}).skin.hasHoleAt(0.9F, 0.5F));

  const std::string tent = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nusemtl m\nf 1/1 3/1 2/1\nf 1/1 2/1 4/1\n";
  folder.write("tent.mtl", "newmtl m\nmap_Kd two texels.tga\nmap_d two texels.tga\n");
  EXPECT_FALSE(meshOf(folder.write("red.obj", "mtllib tent.mtl\nvt 0.25 0\n" + tent)).edges.empty());
  EXPECT_TRUE(meshOf(folder.write("clear.obj", "mtllib tent.mtl\nvt 0.75 0\n" + tent)).edges.empty());
}

TEST_F(ExportedModels, KeepTheirSamplers) {
  const Skin skin =
      card({.sampler = R"("magFilter": 9728, "minFilter": 9728, "wrapS": 33071, "wrapT": 33648)"}).skin;
  EXPECT_TRUE(skin.blocky);
  EXPECT_FALSE(skin.mipmapped);
  EXPECT_THAT(skin.wraps, testing::ElementsAre(Wrap::Clamp, Wrap::Mirror));
  EXPECT_FALSE(card({}).skin.blocky);
}

TEST_F(ExportedModels, PlaceTheirTexturesAsGltfSays) {
  EXPECT_LT(cornerWith(R"("texCoord": 0)").distance({1, 1, 0}), 1e-5);
  EXPECT_LT(cornerWith(R"("texCoord": 1)").distance({0.5F, 0.5F, 0}), 1e-5);
  for (const float turn : {0.0F, 0.3F, -2.0F}) {
    const Vec3 corner = cornerWith(fmt::format(
        R"("extensions": {{"KHR_texture_transform": {{"offset": [0.1, 0.2], "scale": [2, 3], "rotation": {:.1f}}}}})",
        turn));
    EXPECT_NEAR(corner.x, 0.1 + 2 * std::cos(turn) + 3 * std::sin(turn), 1e-5);
    EXPECT_NEAR(corner.y, 0.2 - 2 * std::sin(turn) + 3 * std::cos(turn), 1e-5);
  }
}

TEST_F(ExportedModels, AreDrawnWithoutAMissingTexture) {
  const auto file = writeCard(folder, "card", {.material = R"("alphaMode": "MASK",)"});
  std::filesystem::remove(folder / "two texels.tga");
  EXPECT_EQ(meshOf(file).skin, Skin());
  EXPECT_FALSE(meshOf(file).empty());
}

TEST_F(ExportedModels, GetFlatFacesWhereTheirNormalsAreZero) {
  const Mesh mesh = meshOf(folder.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nvn 0 0 0\nvn 0 -1 0\n"
                                                 "f 1//1 3//1 2//1\nf 1//2 2//2 4//2\nf 1//1 4//1 3//1\n"));
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto at = [&](std::size_t corner) { return mesh.vertices[mesh.indices[first + corner]]; };
    const Vec3 face =
        (at(1).position - at(0).position).crossProduct(at(2).position - at(0).position).normalisedCopy();
    for (std::size_t corner = 0; corner < 3; ++corner) EXPECT_LT(at(corner).normal.distance(face), 1e-5);
  }
}

TEST_F(ExportedModels, StandOnTheAxisThatTheirFbxCallsUp) {
  const std::string spike = R"(; FBX 7.4.0 project file
FBXHeaderExtension: {
  FBXVersion: 7400
}
GlobalSettings: {
  Properties70: {
    P: "UpAxis", "int", "Integer", "",UP_AXIS
    P: "UpAxisSign", "int", "Integer", "",1
    P: "FrontAxis", "int", "Integer", "",FRONT_AXIS
    P: "FrontAxisSign", "int", "Integer", "",FRONT_SIGN
    P: "CoordAxis", "int", "Integer", "",0
    P: "CoordAxisSign", "int", "Integer", "",1
  }
}
Objects: {
  Geometry: 1, "Geometry::spike", "Mesh" {
    Vertices: *9 {
      a: -1,0,0,1,0,0,TIP
    }
    PolygonVertexIndex: *3 {
      a: 0,1,-3
    }
  }
  Model: 2, "Model::spike", "Mesh" {
    Version: 232
  }
}
Connections: {
  C: "OO",1,2
  C: "OO",2,0
}
)";
  for (const auto& [up, front, sign, tip] :
       {std::array{"1", "2", "1", "0,3,1"}, {"2", "1", "-1", "0,-1,3"}}) {
    const std::string axes =
        replaced(replaced(replaced(spike, "UP_AXIS", up), "FRONT_AXIS", front), "FRONT_SIGN", sign);
    const Mesh mesh = meshOf(folder.write("spike.fbx", replaced(axes, "TIP", tip)));
    const Vec3 top = std::ranges::max(mesh.vertices, {}, [](const MeshVertex& vertex) {
                       return vertex.position.y;
                     }).position;
    EXPECT_LT(top.distance({0, 1.38F, 0.23F}), 1e-4) << up;
  }
}

} // namespace
} // namespace rush::view
