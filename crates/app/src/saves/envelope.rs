//! One save file: a document wrapped in a version, a generation and a checksum.

use serde_json::Value;

use super::document::{Document, FORMAT_VERSION};
use crate::store::crc32;

/// The top-level keys of a save file. Their order and the file's white space do not matter.
pub type Entries = serde_json::Map<String, Value>;

pub struct Opened<D: Document> {
    pub generation: u64,
    pub device: Option<u32>,
    pub document: D,
    pub findings: D::Findings,
}

pub enum Unusable {
    Newer,
    Damaged,
}

pub fn seal(generation: u64, device: u32, key: &str, mut document: Value) -> Entries {
    document.sort_all_objects();
    Entries::from_iter([
        ("version".into(), FORMAT_VERSION.into()),
        ("generation".into(), generation.into()),
        ("device".into(), device.into()),
        ("checksum".into(), checksum(FORMAT_VERSION, generation, Some(device), &document).into()),
        (key.into(), document),
    ])
}

pub fn open<D: Document>(bytes: &[u8]) -> Result<Opened<D>, Unusable> {
    let mut file: Value = serde_json::from_slice(bytes).map_err(|_| Unusable::Damaged)?;
    let version = file["version"].as_u64().ok_or(Unusable::Damaged)?;
    let mut json = file.get_mut(D::KEY).map(Value::take).unwrap_or_default();
    json.sort_all_objects();
    let generation = file["generation"].as_u64().unwrap_or_default();
    let device = file["device"].as_u64().and_then(|device| device.try_into().ok());
    let sealed_as = |version| file["checksum"] == checksum(version, generation, device, &json);

    if version > FORMAT_VERSION {
        // One flipped bit turns a 3 into a 7, and must not stop this release saving for good.
        let is_flipped =
            (1..=FORMAT_VERSION).any(|ours| (version ^ ours).is_power_of_two() && sealed_as(ours));
        return Err(if is_flipped { Unusable::Damaged } else { Unusable::Newer });
    }
    if !sealed_as(version) {
        return Err(Unusable::Damaged);
    }
    let (document, findings) = D::from_json(json, version).map_err(|_| Unusable::Damaged)?;
    Ok(Opened { generation, device, document, findings })
}

/// Taken over compact JSON with sorted keys, since the store plugin chooses the key order and the layout.
fn checksum(version: u64, generation: u64, device: Option<u32>, document: &Value) -> String {
    let device = device.map(|device| format!(":{device}")).unwrap_or_default();
    let sealed = format!("{version}:{generation}:{document}{device}");
    format!("{:08x}", crc32(&sealed))
}
