//! Turns Tiled's JSON into the elements of its XML, so that one reader serves both.

use super::cells::MOST_CELLS;
use super::element::{Element, MOST_ELEMENTS};
use crate::Refusal;
use crate::base::refusal::refuse;
use serde::de::IgnoredAny;
use serde_json::Value;
use std::collections::HashMap;

/// Which of Tiled's files some JSON is, as the tag of its root in XML. Old versions do not state it.
pub(super) fn root_tag(text: &str) -> Option<&'static str> {
    let keys: HashMap<String, IgnoredAny> = serde_json::from_str(text).ok()?;
    let tags = [("layers", "map"), ("tilewidth", "tileset")];
    let found = tags.into_iter().find(|(key, _)| keys.contains_key(*key) && keys.contains_key("tileheight"));
    found.map(|(_, tag)| tag).or((keys.contains_key("object") && keys.contains_key("type")).then_some("template"))
}

pub(super) fn parse(text: &str) -> Result<Element, Refusal> {
    if text.bytes().filter(|byte| b",[{".contains(byte)).count() > MOST_CELLS + MOST_ELEMENTS {
        refuse!(Limit: "more values than the limit of {}", MOST_CELLS + MOST_ELEMENTS);
    }
    let value = serde_json::from_str(text).map_err(|error| Refusal::new(&error).on_line(error.line()))?;
    let Some(tag) = root_tag(text) else { refuse!("this JSON is no map, tileset or template of Tiled's") };
    Ok(element(tag, &value))
}

fn element(tag: &str, json: &Value) -> Element {
    let mut made = bare(tag);
    for (key, value) in json.as_object().into_iter().flatten() {
        let items = value.as_array().into_iter().flatten();
        match (key.as_str(), value) {
            ("layers", _) => made.children.extend(items.map(layer)),
            ("tilesets", _) => made.children.extend(items.map(|item| element("tileset", item))),
            ("objects", _) => made.children.extend(items.map(|item| element("object", item))),
            ("tiles", Value::Array(_)) => made.children.extend(items.map(|item| element("tile", item))),
            ("tiles" | "tileproperties" | "chunks" | "propertytypes", _) => {}
            ("properties", _) => made.children.push(properties(value, &json["propertytypes"])),
            ("data", Value::Array(_)) => made.text = items.map(|number| scalar(number) + ",").collect(),
            ("data" | "text", Value::String(text)) => made.text = text.clone(),
            ("polygon" | "polyline", _) => {
                let points: Vec<_> = items.map(|point| format!("{},{}", point["x"], point["y"])).collect();
                made.children.push(with(bare(key), "points", points.join(" ")));
            }
            ("ellipse" | "point" | "capsule", Value::Bool(shaped)) => made.children.extend(shaped.then(|| bare(key))),
            ("image", _) => {
                let image = with(bare(key), "width", scalar(&json["imagewidth"]));
                made.children.push(with(image, "height", scalar(&json["imageheight"])));
            }
            (_, Value::Object(_)) => made.children.push(element(key, value)),
            _ => made.attributes.push((key.clone(), scalar(value))),
        }
    }
    made.children.extend(tiles_by_id(json));
    made
}

/// Before Tiled 1.2, a tileset kept its tiles and their properties in two objects, with the ids as keys.
fn tiles_by_id(tileset: &Value) -> impl Iterator<Item = Element> {
    let ids = |key: &str| tileset[key].as_object().into_iter().flat_map(|tiles| tiles.keys());
    ids("tiles").chain(ids("tileproperties")).map(|id| {
        let mut tile = with(element("tile", &tileset["tiles"][id]), "id", id.clone());
        tile.children.push(properties(&tileset["tileproperties"][id], &tileset["tilepropertytypes"][id]));
        tile
    })
}

fn layer(json: &Value) -> Element {
    let tag = json["type"].as_str().filter(|&tag| tag != "tilelayer").unwrap_or("layer");
    let mut layer = element(tag, json);
    // Here `type` is the sort of layer, and not its class.
    layer.attributes.retain(|(key, _)| key != "type");
    if json.get("data").or(json.get("chunks")).is_some() {
        let data = Element { text: std::mem::take(&mut layer.text), ..bare("data") };
        let mut data =
            ["encoding", "compression"].into_iter().fold(data, |data, key| with(data, key, scalar(&json[key])));
        data.children.extend(json["chunks"].as_array().into_iter().flatten().map(|chunk| element("chunk", chunk)));
        layer.children.push(data);
    }
    layer
}

/// A list of them, or before Tiled 1.2 an object of values beside an object of their types.
fn properties(json: &Value, types: &Value) -> Element {
    let listed = json.as_array().into_iter().flatten().map(|one| (scalar(&one["name"]), &one["type"], &one["value"]));
    let keyed = json.as_object().into_iter().flatten().map(|(name, value)| (name.clone(), &types[name], value));
    let named = listed.chain(keyed).map(|(name, kind, value)| with(property("property", kind, value), "name", name));
    Element { children: named.collect(), ..bare("properties") }
}

fn property(tag: &str, kind: &Value, value: &Value) -> Element {
    let items = value.as_array().into_iter().flatten().map(|item| property("item", &item["type"], &item["value"]));
    with(with(Element { children: items.collect(), ..bare(tag) }, "type", scalar(kind)), "value", scalar(value))
}

fn scalar(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(_) | Value::Bool(_) => value.to_string(),
        _ => String::new(),
    }
}

fn bare(tag: &str) -> Element {
    Element { tag: tag.into(), ..Element::default() }
}

fn with(mut element: Element, key: &str, value: String) -> Element {
    element.attributes.push((key.into(), value));
    element
}
