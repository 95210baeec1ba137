// A table of the transforms of models' parts. It is a picture because WebGL2 has no storage buffers.
#define_import_path gloam::joints

// Each transform is three texels side by side: its rows.
@group(2) @binding(0) var joints: texture_2d<f32>;

fn joint_at(column: u32, row: u32) -> mat3x4<f32> {
    let first = vec2(column * 3u, row);
    return mat3x4(
        textureLoad(joints, first, 0),
        textureLoad(joints, first + vec2(1u, 0u), 0),
        textureLoad(joints, first + vec2(2u, 0u), 0),
    );
}
