//! The toy's parts as solids, and where a line of sight meets one.
//!
//! Each is a plain core, padded all round: a ring is a padded disc, a peg a padded line, and the
//! base a padded box. `x` runs to the right, `y` upwards and `z` towards the viewer, in pixels.

use std::ops::{Add, Mul, Sub};

/// A point this near to a solid is on it.
const TOUCHING: f32 = 0.3;
const MAX_STEPS: u8 = 16;

#[derive(Clone, Copy)]
pub struct Vector {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

impl Vector {
    pub const fn new(x: f32, y: f32, z: f32) -> Self {
        Self { x, y, z }
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Self {
        self * self.length().recip()
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Vector {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor, self.z * factor)
    }
}

/// How far from above the toy is seen. It is in whole numbers, so that sprites can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tilt {
    /// Both are in thousandths. The cosine is kept, as every pixel needs it.
    sine: u16,
    cosine: u16,
}

impl Tilt {
    pub fn with_sine(sine: f32) -> Self {
        Self {
            sine: (sine * 1000.0) as u16,
            cosine: ((1.0 - sine * sine).sqrt() * 1000.0).round() as u16,
        }
    }

    pub fn sine(self) -> f32 {
        f32::from(self.sine) * 0.001
    }

    pub fn towards_the_eye(self) -> Vector {
        Vector::new(0.0, self.sine(), f32::from(self.cosine) * 0.001)
    }
}

/// A point on a solid, and the way that the surface faces there.
pub struct Hit {
    pub point: Vector,
    pub normal: Vector,
}

pub trait Solid {
    fn tilt(&self) -> Tilt;
    fn padding(&self) -> f32;
    /// So far `across`, no part of the solid is nearer to the eye than this. A tight figure saves steps.
    fn extent(&self, across: f32) -> f32;
    fn nearest_in_core(&self, point: Vector) -> Vector;

    /// What is seen so far `across` and `down` from the origin. The solids are convex, so Newton's
    /// method closes in on them from outside.
    fn hit(&self, across: f32, down: f32) -> Option<Hit> {
        let eye = self.tilt().towards_the_eye();
        let mut point =
            Vector::new(across, -down * eye.z, down * eye.y) + eye * self.extent(across);
        for _ in 0..MAX_STEPS {
            let offset = point - self.nearest_in_core(point);
            let length = offset.length();
            let distance = length - self.padding();
            if distance < TOUCHING {
                let normal = offset * length.recip();
                return Some(Hit { point, normal });
            }
            let facing = offset.dot(eye);
            if facing <= 0.0 {
                break;
            }
            point = point - eye * (distance * length / facing);
        }
        None
    }
}

/// Its origin is its middle. The hole is painted on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ring {
    pub radius: u16,
    pub thickness: u16,
    pub hole: u16,
    pub tilt: Tilt,
}

impl Ring {
    /// On the screen.
    pub fn half_height(&self) -> f32 {
        f32::from(self.thickness) / 2.0 + self.core_radius() * self.tilt.sine()
    }

    pub fn core_radius(&self) -> f32 {
        f32::from(self.radius) - self.padding()
    }
}

impl Solid for Ring {
    fn tilt(&self) -> Tilt {
        self.tilt
    }

    fn padding(&self) -> f32 {
        (f32::from(self.thickness) / 2.0).min(0.75 * f32::from(self.radius))
    }

    fn extent(&self, across: f32) -> f32 {
        let depth = (f32::from(self.radius).powi(2) - across.powi(2))
            .max(0.0)
            .sqrt();
        depth + f32::from(self.thickness) / 2.0 * self.tilt.sine()
    }

    fn nearest_in_core(&self, point: Vector) -> Vector {
        let from_axis = Vector { y: 0.0, ..point }.length();
        let inwards = (self.core_radius() / from_axis).min(1.0);
        let half = f32::from(self.thickness) / 2.0 - self.padding();
        Vector::new(
            point.x * inwards,
            point.y.clamp(-half, half),
            point.z * inwards,
        )
    }
}

/// A peg. Its origin is at its foot, and it goes on down into the base.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Post {
    pub radius: u16,
    /// On the screen.
    pub height: u16,
    pub tilt: Tilt,
}

impl Solid for Post {
    fn tilt(&self) -> Tilt {
        self.tilt
    }

    fn padding(&self) -> f32 {
        self.radius.into()
    }

    fn extent(&self, _: f32) -> f32 {
        f32::from(self.height + self.radius)
    }

    fn nearest_in_core(&self, point: Vector) -> Vector {
        let top = (f32::from(self.height) - self.padding()) / self.tilt.towards_the_eye().z;
        Vector::new(0.0, point.y.min(top), 0.0)
    }
}

/// The base. Its origin is the middle of its top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Plank {
    pub half_width: u16,
    pub half_depth: u16,
    pub thickness: u16,
    pub tilt: Tilt,
}

impl Solid for Plank {
    fn tilt(&self) -> Tilt {
        self.tilt
    }

    fn padding(&self) -> f32 {
        0.25 * f32::from(self.thickness.max(1))
    }

    fn extent(&self, _: f32) -> f32 {
        2.0 * f32::from(self.half_depth + self.thickness)
    }

    /// Seen from above, it is a rectangle with round corners.
    fn nearest_in_core(&self, point: Vector) -> Vector {
        let padding = self.padding();
        let corner = 0.25 * f32::from(self.half_depth);
        let within = |value: f32, half: u16| {
            let most = (f32::from(half) - corner - padding).max(0.0);
            value.clamp(-most, most)
        };
        let inner = Vector::new(
            within(point.x, self.half_width),
            point.y.clamp(-3.0 * padding, -padding),
            within(point.z, self.half_depth),
        );
        let outwards = Vector {
            y: 0.0,
            ..point - inner
        };
        inner + outwards * (corner / outwards.length()).min(1.0)
    }
}
