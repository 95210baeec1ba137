//! Small drawings pressed into the middle of a tile.

use serde::Deserialize;

use super::{Face, Material, TILE_PX};
use crate::picture::marks;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Stamp {
    Niche,
    Rune,
    Grate,
    Vent,
    Toadstools,
    Eye,
    Gauge,
    Screen,
}

pub(super) fn press(face: &mut Face, stamp: Stamp) {
    let drawing = match stamp {
        Stamp::Niche => NICHE,
        Stamp::Rune => RUNE,
        Stamp::Grate => GRATE,
        Stamp::Vent => VENT,
        Stamp::Toadstools => TOADSTOOLS,
        Stamp::Eye => EYE,
        Stamp::Gauge => GAUGE,
        Stamp::Screen => SCREEN,
    };
    let (right, foot) = marks(drawing).fold((0, 0), |(w, h), (x, y, _)| (w.max(x), h.max(y)));
    for (x, y, mark) in marks(drawing) {
        let (x, y) = (x + (TILE_PX - 1 - right) / 2, y + (TILE_PX - 1 - foot) / 2);
        let (material, darkest) = match mark {
            'a'..='f' => (Material::Bone, 'a'),
            'm'..='r' => (Material::Metal, 'm'),
            'A'..='F' => (Material::Glow, 'A'),
            _ => (face.at(x, y).material, '0'),
        };
        face.paint(x, y, material, mark as i32 - darkest as i32);
    }
}

// Digits are shades of what is underneath; a-f are bone, m-r metal and A-F glow, from dark to light.

const NICHE: &str = "
    .......11111111.......
    .....115554155411.....
    ...1154443214433411...
    ..154310000000013431..
    ..143100000000001331..
    .1511000000000000114..
    .144100000000000013410
    .143000000cddc00003310
    .1430000cdeeeedc003310
    .111000cdeffeeedc01110
    .154000deefeeeedc04410
    .143000deeeeeeddc03310
    .143000d000ed000c03310
    .143000d0C0ed0C0b03310
    .111000dd0d00d0cb01110
    .1540000cde00ddb004410
    .14301100deeedc0113310
    .14311110d0d0c01113310
    .1431cd11cdddcb1dc3310
    1555555555555555555541
    1433333333333333333321
    .000000000000000000000";

const RUNE: &str = "
    ..11111111111111..
    .1555545555455441.
    154333333333333321
    153333333AA3333321
    15333AA3ADDA3AA321
    1433ADDA3AA3ADDA21
    153333AAAAAAAA3321
    15333ACDEEEEDCA321
    1533ADAA2222AADA21
    143ADA22AFFA22ADA1
    153ADA22AFFA22ADA1
    1533ADAA2222AADA21
    15333ACDEEEEDCA321
    143333AAADDAAA3321
    15333333ADDA333321
    14333333ACCA333321
    143333333AA3333321
    .1222222222222221.
    ..00000000000000..";

const GRATE: &str = "
    .111111111111111111.
    1rqqqqqqqqqqqqqqqqp1
    1qrnooooooooooooorn1
    1qommmqnmmqnmmqnmon1
    1qommmqnmmqnmmqnmon1
    1qommmqnmmqnmmqnmon1
    1qoqqqrqqqrqqqrqqon1
    1qonnnqnnnqnnnqnnon1
    1qommmpnmmpnmmpnmon1
    1qommmqnmmqnmmqnmon1
    1qommmqnmmqnmmqnmon1
    1qoqqqrqqqrqqqrqqon1
    1qonnnqnnnqnnnqnnon1
    1qommmpnmmpnmmpnmon1
    1qommmqnmmqnmmqnmon1
    1qommmqnmmqnmmqnmon1
    1qrnooooooooooooorn1
    1pnnnnnnnnnnnnnnnnm1
    .000000000000000000.";

const VENT: &str = "
    ......0000000000......
    ....00rqqqqqqqqp00....
    ..00rqpoooooooooqp00..
    .0rqpommmmmmmmmmnopp0.
    .0qpmmAAnAAAnAAAnmmo0.
    0rpomnAAnABAnABAnAmon0
    0qrnAnBAnBBBnBBBnAArn0
    0qooAnBBnBCBnBCBnBAon0
    0qooBnCBnCCCnCDCnBBon0
    0qoonnnnnnnnnnnnnnnon0
    0qooCnCDnDDDnDDDnCCon0
    0qooCnDDnDEEnEEDnDCon0
    0qrnDnEDnEFEnEFEnEDrn0
    0qooDnEEnFFFnFFFnEDon0
    0qooEnEFnFFFnFFFnEEon0
    0rqqqqqqqqqqqqqqqqqqp0
    0pnnnnnnnnnnnnnnnnnnm0
    .00000000000000000000.";

const TOADSTOOLS: &str = "
    .....CDDC...........
    ...CDEFEDDC.........
    ..CDDEEDFDDC........
    ..BBCCBBCCBB........
    ...111ed111....CDC..
    ......ed1.....CEFDC.
    ......dc1.....BBCBB.
    .CDC..dc1......1d1..
    CEFDC.dc1.......d1..
    BBCBB.cb1......cb1..
    .1d1..111......111..
    ..c1................
    ..11......DE........
    .........BCCB.......
    ..........c1........";

const EYE: &str = "
    .......44444444.......
    ....44411111111444....
    ..44111cdBCCBdc11144..
    .411ccddBDE0EDBddc114.
    411cddeeCEF00ECeeddc14
    11bcdeeeCEE00ECeeedc11
    .11bcdddBDE0EDBddcb11.
    ..2111bccBCCCBcb1112..
    ....22211111111222....
    .......22222222.......";

const GAUGE: &str = "
    ....rrrrqq....
    ..rrqoooopqq..
    .rqoeffaffeop.
    .rqefffffaeeo.
    rqoafffffaefon
    rqoffffCaffeon
    rqofffmmfffaon
    rqoafmmffffeon
    .qoefffffeedn.
    .qpoeeeeeddon.
    ..ppoooooonn..
    ....nnqonn....
    ......qo......
    ......qo......
    .....rqpn.....";

const SCREEN: &str = "
    qqqqqqqqqqqqqqqqqp
    qmmmmmmmmmmmmmmmmn
    qmADDDADDAAAAAAAmn
    qmAAAAAAAAAAAAEAmn
    qmACCACCCCAAAAEAmn
    qmAAAAAAAAAADAEAmn
    qmACCCCACAAADAEAmn
    qmAAAAAAAACADAEAmn
    qmAFAAAAAACADAEAmn
    qmmmmmmmmmmmmmmmmn
    qooEoEooooonononon
    pnnnnnnnnnnnnnnnnn";
