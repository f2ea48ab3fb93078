import { GameObject, ScriptableObject } from '#facade';
import { Color, defineValueType, Matrix4x4, type ReadonlyMatrix4x4, type ReadonlyVector3Int } from '#math';
import { builtIn, choice, color, PlainStruct, reference, struct } from '#schema';
import { Sprite } from '../sprites/sprite.js';
import type { Tilemap } from './tilemap.js';

/** What a cell may not change about its tile. */
export enum TileFlags {
  /** It may change anything. */
  None = 0,
  /** The colour. */
  LockColor = 1,
  /** The matrix. */
  LockTransform = 2,
  /** Both. */
  LockAll = 3,
  /** Only kept. */
  InstantiateGameObjectRuntimeOnly = 4,
  /** Only kept. */
  KeepGameObjectRuntimeOnly = 8,
}

/** The shape that a tile gives a tilemap's collider. */
export enum TileColliderType {
  /** No shape. */
  None = 0,
  /** That of its sprite. */
  Sprite = 1,
  /** That of its cell. */
  Grid = 2,
}

/** What a tile says of one cell. */
export class TileData extends PlainStruct {
  /** What is drawn. */
  sprite: Sprite | null = null;
  /** What the sprite's colours are multiplied by. */
  color: Color = Color.white.clone();
  /** How the sprite is moved within the cell. */
  transform: Matrix4x4 = Matrix4x4.identity.clone();
  /** A prefab to put in the cell. */
  gameObject: GameObject | null = null;
  /** What the cell may not change. */
  flags = TileFlags.None;
  /** The shape for the collider. */
  colliderType = TileColliderType.None;

  static {
    defineValueType(TileData);
  }
}

/** The base for tiles that choose their own looks. Animated tiles are not supported. */
export abstract class TileBase extends builtIn(ScriptableObject, { name: 'TileBase' }) {
  /** Called when this tile is put in a cell or taken from one. Override it to refresh the neighbours too. */
  RefreshTile(position: ReadonlyVector3Int, tilemap: Tilemap): void {
    tilemap.RefreshTile(position);
  }

  /** Override this to fill in `tileData`. */
  GetTileData(_position: ReadonlyVector3Int, _tilemap: Tilemap, _tileData: TileData): void {}

  /** Called after it is put in a cell, with the object made for that cell, if any. */
  StartUp(_position: ReadonlyVector3Int, _tilemap: Tilemap, _go: GameObject | null): boolean {
    return false;
  }
}

/** A tile that looks the same in every cell. Make one with `ScriptableObject.CreateInstance(Tile)`. */
export class Tile extends builtIn(TileBase, {
  name: 'Tile',
  properties: {
    /** What is drawn. */
    sprite: reference(() => Sprite),
    /** What the sprite's colours are multiplied by. */
    color: color(),
    /** How the sprite is moved within a cell. */
    transform: struct<ReadonlyMatrix4x4>(Matrix4x4.identity),
    /** A prefab to put in each cell. */
    gameObject: reference(() => GameObject).savedAs('m_InstancedGameObject'),
    /** What a cell may not change: at first, the colour. */
    flags: choice(TileFlags, TileFlags.LockColor),
    /** The shape for the collider. */
    colliderType: choice(TileColliderType, TileColliderType.Sprite),
  },
}) {
  /** The shape that a tile gives a collider. */
  static readonly ColliderType = TileColliderType;

  /** Fills `tileData` with its own properties. */
  override GetTileData(_position: ReadonlyVector3Int, _tilemap: Tilemap, tileData: TileData): void {
    const { sprite, color, transform, gameObject, flags, colliderType } = this;
    Object.assign(tileData, { sprite, color, transform, gameObject, flags, colliderType });
  }
}

/** The types that Unity nests in the class. */
export declare namespace Tile {
  /** The shape that a tile gives a collider. */
  type ColliderType = TileColliderType;
}
