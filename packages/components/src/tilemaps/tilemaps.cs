using System;

namespace UnityEngine
{
    public abstract class GridLayout : Behaviour
    {
        public enum CellLayout { }
        public enum CellSwizzle { }
        public extern Vector3 cellSize { get; }
        public extern Vector3 cellGap { get; }
        public extern CellLayout cellLayout { get; }
        public extern CellSwizzle cellSwizzle { get; }
        public extern Vector3 CellToLocal(Vector3Int cellPosition);
        public extern Vector3 CellToLocalInterpolated(Vector3 cellPosition);
        public extern Vector3 CellToWorld(Vector3Int cellPosition);
        public extern Vector3Int LocalToCell(Vector3 localPosition);
        public extern Vector3 LocalToCellInterpolated(Vector3 localPosition);
        public extern Vector3Int WorldToCell(Vector3 worldPosition);
        public extern Vector3 LocalToWorld(Vector3 localPosition);
        public extern Vector3 WorldToLocal(Vector3 worldPosition);
        public extern Vector3 GetLayoutCellCenter();
        public extern Vector3 GetCellCenterLocal(Vector3Int position);
        public extern Vector3 GetCellCenterWorld(Vector3Int position);
        public extern Bounds GetBoundsLocal(Vector3Int cellPosition);
    }

    public sealed class Grid : GridLayout
    {
        public static extern Vector3 Swizzle(CellSwizzle swizzle, Vector3 position);
        public static extern Vector3 InverseSwizzle(CellSwizzle swizzle, Vector3 position);
    }
}

namespace UnityEngine.Tilemaps
{
    public sealed class Tilemap : GridLayout
    {
        public extern Grid layoutGrid { get; }
        public extern BoundsInt cellBounds { get; }
        public extern Bounds localBounds { get; }
        [JsArguments("position", "typeof(T)")] public extern T GetTile<T>(Vector3Int position) where T : TileBase;
        public extern TileBase GetTile(Vector3Int position);
        public extern bool HasTile(Vector3Int position);
        public extern void SetTile(Vector3Int position, TileBase tile);
        public extern void SetTiles(Vector3Int[] positionArray, TileBase[] tileArray);
        public extern TileBase[] GetTilesBlock(BoundsInt bounds);
        public extern void SetTilesBlock(BoundsInt position, TileBase[] tileArray);
        public extern void SwapTile(TileBase changeTile, TileBase newTile);
        public extern void FloodFill(Vector3Int position, TileBase tile);
        public extern void BoxFill(Vector3Int position, TileBase tile, int startX, int startY, int endX, int endY);
        public extern bool ContainsTile(TileBase tileAsset);
        public extern int GetUsedTilesCount();
        public extern void ClearAllTiles();
        public extern void CompressBounds();
        public extern void ResizeBounds();
        public extern void RefreshTile(Vector3Int position);
        public extern void RefreshAllTiles();
        public extern Sprite GetSprite(Vector3Int position);
        public extern GameObject GetInstantiatedObject(Vector3Int position);
        public extern Color GetColor(Vector3Int position);
        public extern void SetColor(Vector3Int position, Color color);
        [JsReadonly] public extern Matrix4x4 GetTransformMatrix(Vector3Int position);
        public extern void SetTransformMatrix(Vector3Int position, Matrix4x4 transform);
        public extern TileFlags GetTileFlags(Vector3Int position);
        public extern void SetTileFlags(Vector3Int position, TileFlags flags);
        public extern void AddTileFlags(Vector3Int position, TileFlags flags);
        public extern void RemoveTileFlags(Vector3Int position, TileFlags flags);
        public extern Tile.ColliderType GetColliderType(Vector3Int position);
        public extern void SetColliderType(Vector3Int position, Tile.ColliderType colliderType);
    }

    [JsName("Tilemap")]
    public class ITilemap
    {
        public extern BoundsInt cellBounds { get; }
        [JsArguments("position", "typeof(T)")] public extern T GetTile<T>(Vector3Int position) where T : TileBase;
        [JsArguments("typeof(T)")] public extern T GetComponent<T>();
        public extern TileBase GetTile(Vector3Int position);
        public extern Sprite GetSprite(Vector3Int position);
        public extern Color GetColor(Vector3Int position);
        public extern void RefreshTile(Vector3Int position);
        [JsIdentity] public static extern implicit operator ITilemap(Tilemap tilemap);
    }

    public sealed class TilemapRenderer : Renderer { }

    public abstract class TileBase : ScriptableObject
    {
        public virtual extern void RefreshTile(Vector3Int position, ITilemap tilemap);
        public virtual extern void GetTileData(Vector3Int position, ITilemap tilemap, ref TileData tileData);
        public virtual extern bool StartUp(Vector3Int position, ITilemap tilemap, GameObject go);
    }

    public class Tile : TileBase
    {
        public enum ColliderType { }
    }

    public struct TileData
    {
        public Sprite sprite;
        public Color color;
        public Matrix4x4 transform;
        public GameObject gameObject;
        public TileFlags flags;
        public Tile.ColliderType colliderType;
    }

    [Flags] public enum TileFlags { }
}
