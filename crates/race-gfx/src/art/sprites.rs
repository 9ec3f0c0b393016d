//! Where each sprite is in the atlas. Made by `cargo xtask assets`.

use super::Sprite;

pub const APP_ICON: Sprite = Sprite::new([1786, 948, 160, 160], 64.0, 64.0);
pub const ARROW: Sprite = Sprite::new([1952, 1304, 50, 40], 20.0, 16.0);
pub const ASPHALT: Sprite = Sprite::new([474, 4, 260, 260], 104.0, 104.0);
pub const BARRIER: Sprite = Sprite::new([556, 1136, 30, 130], 12.0, 52.0);
pub const BURST: Sprite = Sprite::new([4, 1136, 160, 160], 64.0, 64.0);
pub const BUSH: Sprite = Sprite::new([1496, 1136, 90, 90], 36.0, 36.0);
pub const CACTUS: Sprite = Sprite::new([112, 1304, 86, 86], 34.0, 34.0);
pub const CAR_COUPE: [Sprite; 6] = [
    Sprite::new([1710, 512, 96, 180], 38.0, 72.0),
    Sprite::new([1814, 512, 96, 180], 38.0, 72.0),
    Sprite::new([1918, 512, 96, 180], 38.0, 72.0),
    Sprite::new([4, 760, 96, 180], 38.0, 72.0),
    Sprite::new([108, 760, 96, 180], 38.0, 72.0),
    Sprite::new([212, 760, 96, 180], 38.0, 72.0),
];
pub const CAR_HATCH: [Sprite; 6] = [
    Sprite::new([316, 760, 96, 180], 38.0, 72.0),
    Sprite::new([420, 760, 96, 180], 38.0, 72.0),
    Sprite::new([524, 760, 96, 180], 38.0, 72.0),
    Sprite::new([628, 760, 96, 180], 38.0, 72.0),
    Sprite::new([732, 760, 96, 180], 38.0, 72.0),
    Sprite::new([836, 760, 96, 180], 38.0, 72.0),
];
pub const CAR_OPEN_WHEEL: [Sprite; 2] = [
    Sprite::new([536, 512, 96, 220], 38.0, 88.0),
    Sprite::new([640, 512, 96, 220], 38.0, 88.0),
];
pub const CAR_PICKUP: [Sprite; 6] = [
    Sprite::new([940, 760, 96, 180], 38.0, 72.0),
    Sprite::new([1044, 760, 96, 180], 38.0, 72.0),
    Sprite::new([1148, 760, 96, 180], 38.0, 72.0),
    Sprite::new([1252, 760, 96, 180], 38.0, 72.0),
    Sprite::new([1356, 760, 96, 180], 38.0, 72.0),
    Sprite::new([1460, 760, 96, 180], 38.0, 72.0),
];
pub const CAR_PLAYER: [Sprite; 3] = [
    Sprite::new([1564, 760, 96, 180], 38.0, 72.0),
    Sprite::new([1668, 760, 96, 180], 38.0, 72.0),
    Sprite::new([1772, 760, 96, 180], 38.0, 72.0),
];
pub const CAR_SEDAN: [Sprite; 6] = [
    Sprite::new([1876, 760, 96, 180], 38.0, 72.0),
    Sprite::new([4, 948, 96, 180], 38.0, 72.0),
    Sprite::new([108, 948, 96, 180], 38.0, 72.0),
    Sprite::new([212, 948, 96, 180], 38.0, 72.0),
    Sprite::new([316, 948, 96, 180], 38.0, 72.0),
    Sprite::new([420, 948, 96, 180], 38.0, 72.0),
];
pub const CAR_VAN: [Sprite; 6] = [
    Sprite::new([524, 948, 96, 180], 38.0, 72.0),
    Sprite::new([628, 948, 96, 180], 38.0, 72.0),
    Sprite::new([732, 948, 96, 180], 38.0, 72.0),
    Sprite::new([836, 948, 96, 180], 38.0, 72.0),
    Sprite::new([940, 948, 96, 180], 38.0, 72.0),
    Sprite::new([1044, 948, 96, 180], 38.0, 72.0),
];
pub const CHEQUER: Sprite = Sprite::new([716, 1304, 60, 60], 24.0, 24.0);
pub const CHEVRON: Sprite = Sprite::new([90, 1402, 86, 36], 34.0, 14.0);
pub const COIN: Sprite = Sprite::new([642, 1304, 66, 66], 26.0, 26.0);
pub const CORNER: Sprite = Sprite::new([4, 1402, 40, 40], 16.0, 16.0);
pub const CROWD_0: Sprite = Sprite::new([238, 4, 110, 276], 44.0, 110.0);
pub const CROWD_1: Sprite = Sprite::new([356, 4, 110, 276], 44.0, 110.0);
pub const FLAME: Sprite = Sprite::new([908, 1136, 40, 110], 16.0, 44.0);
pub const FLOWERS: Sprite = Sprite::new([564, 1304, 70, 70], 28.0, 28.0);
pub const FRUIT_APPLE: Sprite = Sprite::new([1594, 1136, 90, 90], 36.0, 36.0);
pub const FRUIT_CHERRY: Sprite = Sprite::new([1692, 1136, 90, 90], 36.0, 36.0);
pub const FRUIT_GRAPES: Sprite = Sprite::new([1790, 1136, 90, 90], 36.0, 36.0);
pub const FRUIT_ORANGE: Sprite = Sprite::new([1888, 1136, 90, 90], 36.0, 36.0);
pub const GLOW: Sprite = Sprite::new([206, 1304, 80, 80], 32.0, 32.0);
pub const GRANDSTAND: Sprite = Sprite::new([4, 4, 226, 500], 90.0, 200.0);
pub const GRAVEL: Sprite = Sprite::new([742, 4, 120, 260], 48.0, 104.0);
pub const HEDGE: Sprite = Sprite::new([956, 1136, 100, 100], 40.0, 40.0);
pub const HOUSE: Sprite = Sprite::new([252, 512, 276, 226], 110.0, 90.0);
pub const ICON_MINUS: Sprite = Sprite::new([784, 1304, 60, 60], 24.0, 24.0);
pub const ICON_MUTE: Sprite = Sprite::new([852, 1304, 60, 60], 24.0, 24.0);
pub const ICON_PAUSE: Sprite = Sprite::new([920, 1304, 60, 60], 24.0, 24.0);
pub const ICON_PLUS: Sprite = Sprite::new([988, 1304, 60, 60], 24.0, 24.0);
pub const ICON_SOUND: Sprite = Sprite::new([1056, 1304, 60, 60], 24.0, 24.0);
pub const KERB: Sprite = Sprite::new([594, 1136, 30, 120], 12.0, 48.0);
pub const LOGO: Sprite = Sprite::new([870, 4, 1050, 240], 420.0, 96.0);
pub const MEDAL: [Sprite; 3] = [
    Sprite::new([172, 1136, 120, 150], 48.0, 60.0),
    Sprite::new([300, 1136, 120, 150], 48.0, 60.0),
    Sprite::new([428, 1136, 120, 150], 48.0, 60.0),
];
pub const PATCH: Sprite = Sprite::new([4, 512, 240, 240], 96.0, 96.0);
pub const PERSON_0: [Sprite; 3] = [
    Sprite::new([1304, 1304, 46, 46], 18.0, 18.0),
    Sprite::new([1358, 1304, 46, 46], 18.0, 18.0),
    Sprite::new([1412, 1304, 46, 46], 18.0, 18.0),
];
pub const PERSON_1: [Sprite; 3] = [
    Sprite::new([1466, 1304, 46, 46], 18.0, 18.0),
    Sprite::new([1520, 1304, 46, 46], 18.0, 18.0),
    Sprite::new([1574, 1304, 46, 46], 18.0, 18.0),
];
pub const PERSON_2: [Sprite; 3] = [
    Sprite::new([1628, 1304, 46, 46], 18.0, 18.0),
    Sprite::new([1682, 1304, 46, 46], 18.0, 18.0),
    Sprite::new([1736, 1304, 46, 46], 18.0, 18.0),
];
pub const PERSON_3: [Sprite; 3] = [
    Sprite::new([1790, 1304, 46, 46], 18.0, 18.0),
    Sprite::new([1844, 1304, 46, 46], 18.0, 18.0),
    Sprite::new([1898, 1304, 46, 46], 18.0, 18.0),
];
pub const RING: Sprite = Sprite::new([632, 1136, 120, 120], 48.0, 48.0);
pub const ROCK: Sprite = Sprite::new([470, 1304, 86, 76], 34.0, 30.0);
pub const ROCK_RED: Sprite = Sprite::new([760, 1136, 140, 120], 56.0, 48.0);
pub const SHADOW_CAR: Sprite = Sprite::new([744, 512, 126, 210], 50.0, 84.0);
pub const SHADOW_ROUND: Sprite = Sprite::new([294, 1304, 80, 80], 32.0, 32.0);
pub const SHARD: Sprite = Sprite::new([202, 1402, 20, 20], 8.0, 8.0);
pub const SMOKE: Sprite = Sprite::new([382, 1304, 80, 80], 32.0, 32.0);
pub const SNAKE_BODY: Sprite = Sprite::new([1064, 1136, 100, 100], 40.0, 40.0);
pub const SNAKE_HEAD: Sprite = Sprite::new([1280, 1136, 100, 100], 40.0, 40.0);
pub const SNAKE_HEAD_DEAD: Sprite = Sprite::new([1172, 1136, 100, 100], 40.0, 40.0);
pub const SNAKE_TAIL: Sprite = Sprite::new([1388, 1136, 100, 100], 40.0, 40.0);
pub const SNAKE_TONGUE: Sprite = Sprite::new([52, 1402, 30, 40], 12.0, 16.0);
pub const SOLID: Sprite = Sprite::new([230, 1402, 10, 10], 4.0, 4.0);
pub const SPARK: Sprite = Sprite::new([184, 1402, 10, 36], 4.0, 14.0);
pub const STAR: Sprite = Sprite::new([1188, 1304, 50, 50], 20.0, 20.0);
pub const STRIPE: Sprite = Sprite::new([248, 1402, 20, 10], 8.0, 4.0);
pub const TREE_AUTUMN: Sprite = Sprite::new([1096, 512, 200, 200], 80.0, 80.0);
pub const TREE_BIRCH: Sprite = Sprite::new([1252, 948, 170, 170], 68.0, 68.0);
pub const TREE_BLOSSOM: Sprite = Sprite::new([1512, 512, 190, 190], 76.0, 76.0);
pub const TREE_OAK: Sprite = Sprite::new([878, 512, 210, 210], 84.0, 84.0);
pub const TREE_PALM: Sprite = Sprite::new([1304, 512, 200, 200], 80.0, 80.0);
pub const TREE_PINE: Sprite = Sprite::new([1430, 948, 170, 170], 68.0, 68.0);
pub const TREE_SNOW: Sprite = Sprite::new([1608, 948, 170, 170], 68.0, 68.0);
pub const TUFT: Sprite = Sprite::new([1246, 1304, 50, 50], 20.0, 20.0);
pub const TYRES: Sprite = Sprite::new([1124, 1304, 56, 56], 22.0, 22.0);
pub const WARNING: Sprite = Sprite::new([4, 1304, 100, 90], 40.0, 36.0);
pub const WRECK: Sprite = Sprite::new([1148, 948, 96, 180], 38.0, 72.0);
