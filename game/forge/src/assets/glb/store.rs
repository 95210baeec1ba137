//! A glTF document and its one buffer, as they are filled.

use gltf::binary::{Glb, Header};
use gltf::json::accessor::{ComponentType, GenericComponentType, Type};
use gltf::json::buffer::{Target, View};
use gltf::json::validation::Checked::Valid;
use gltf::json::{Accessor, Buffer, Index, Root};

pub struct Store {
    pub root: Root,
    bytes: Vec<u8>,
}

/// A number that an accessor can hold.
pub trait Component: Copy {
    const TYPE: ComponentType;
    fn bytes(self) -> impl IntoIterator<Item = u8>;
}

macro_rules! components {
    ($($number:ty: $type:ident),+) => {
        $(impl Component for $number {
            const TYPE: ComponentType = ComponentType::$type;
            fn bytes(self) -> impl IntoIterator<Item = u8> {
                self.to_le_bytes()
            }
        })+
    };
}

components!(u8: U8, u16: U16, u32: U32, f32: F32);

impl Store {
    pub fn new(root: Root) -> Self {
        Self { root, bytes: Vec::new() }
    }

    pub fn view(&mut self, bytes: &[u8], target: Option<Target>) -> Index<View> {
        let start = self.bytes.len();
        self.bytes.extend(bytes);
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        self.root.push(View {
            buffer: Index::new(0),
            byte_length: bytes.len().into(),
            byte_offset: Some(start.into()),
            byte_stride: None,
            target: target.map(Valid),
            name: None,
            extensions: None,
            extras: Default::default(),
        })
    }

    pub fn accessor<T: Component>(
        &mut self,
        numbers: &[T],
        kind: Type,
        target: Option<Target>,
    ) -> Index<Accessor> {
        let bytes: Vec<_> = numbers.iter().flat_map(|number| number.bytes()).collect();
        let buffer_view = Some(self.view(&bytes, target));
        self.root.push(Accessor {
            buffer_view,
            byte_offset: None,
            count: (numbers.len() / kind.multiplicity()).into(),
            component_type: Valid(GenericComponentType(T::TYPE)),
            type_: Valid(kind),
            min: None,
            max: None,
            normalized: false,
            sparse: None,
            name: None,
            extensions: None,
            extras: Default::default(),
        })
    }

    /// An accessor that states its least and greatest values, as positions and times must.
    pub fn bounded(
        &mut self,
        numbers: &[f32],
        kind: Type,
        target: Option<Target>,
    ) -> Index<Accessor> {
        let (index, width) = (self.accessor(numbers, kind, target), kind.multiplicity());
        let bound = |pick: fn(f32, f32) -> f32| {
            // Adding zero turns -0 into 0, since platforms differ on which of the two is less.
            let along =
                |axis| numbers[axis..].iter().step_by(width).map(|it| it + 0.0).reduce(pick);
            Some((0..width).filter_map(along).collect())
        };
        let accessor = &mut self.root.accessors[index.value()];
        (accessor.min, accessor.max) = (bound(f32::min), bound(f32::max));
        index
    }

    /// Four whole numbers for each vertex, which stand for 0 to 1.
    pub fn shares<T: Component>(&mut self, numbers: &[T]) -> Index<Accessor> {
        let index = self.accessor(numbers, Type::Vec4, Some(Target::ArrayBuffer));
        self.root.accessors[index.value()].normalized = true;
        index
    }

    pub fn into_glb(mut self) -> Vec<u8> {
        let (byte_length, (extensions, extras)) = (self.bytes.len().into(), Default::default());
        self.root.push(Buffer { byte_length, name: None, uri: None, extensions, extras });
        let json = self.root.to_vec().expect("a document is plain data");
        // The writer works out the true length.
        let header = Header { magic: *b"glTF", version: 2, length: 0 };
        let glb = Glb { header, json: json.into(), bin: Some(self.bytes.into()) };
        glb.to_vec().expect("memory accepts any write")
    }
}
