using System.Collections.Generic;
using UnityEngine.Events;

namespace UnityEngine.EventSystems
{
    public abstract class UIBehaviour : MonoBehaviour
    {
        public virtual extern bool IsActive();
        protected virtual extern void Awake();
        protected virtual extern void OnEnable();
        protected virtual extern void Start();
        protected virtual extern void OnDisable();
        protected virtual extern void OnDestroy();
    }

    public class EventSystem : UIBehaviour
    {
        public static extern EventSystem current { get; }
        public extern GameObject currentSelectedGameObject { get; }
        public extern void SetSelectedGameObject(GameObject selected);
        public extern bool IsPointerOverGameObject();
        public extern bool IsPointerOverGameObject(int pointerId);
        public extern void RaycastAll(PointerEventData eventData, List<RaycastResult> raycastResults);
        [JsArguments("selected")] public extern void SetSelectedGameObject(GameObject selected, BaseEventData pointer);
    }

    public class StandaloneInputModule : UIBehaviour { }

    public class EventTrigger : MonoBehaviour
    {
        [JsName("UnityEvent"), JsModule("playerloop")] public class TriggerEvent : UnityEvent<BaseEventData> { public extern TriggerEvent(); }
        public class Entry
        {
            public extern Entry();
            public EventTriggerType eventID;
            public UnityEvent<BaseEventData> callback;
        }

        [JsName("triggerList")] public extern List<Entry> triggers { get; set; }
        public virtual extern void OnPointerEnter(PointerEventData eventData);
        public virtual extern void OnPointerExit(PointerEventData eventData);
        public virtual extern void OnPointerDown(PointerEventData eventData);
        public virtual extern void OnPointerUp(PointerEventData eventData);
        public virtual extern void OnPointerClick(PointerEventData eventData);
        public virtual extern void OnDrag(PointerEventData eventData);
        public virtual extern void OnDrop(PointerEventData eventData);
        public virtual extern void OnScroll(PointerEventData eventData);
        public virtual extern void OnUpdateSelected(BaseEventData eventData);
        public virtual extern void OnSelect(BaseEventData eventData);
        public virtual extern void OnDeselect(BaseEventData eventData);
        public virtual extern void OnBeginDrag(PointerEventData eventData);
        public virtual extern void OnEndDrag(PointerEventData eventData);
        public virtual extern void OnSubmit(BaseEventData eventData);
        public virtual extern void OnCancel(BaseEventData eventData);
    }

    public enum EventTriggerType { }

    public class BaseEventData
    {
        public extern BaseEventData(EventSystem eventSystem);
        public extern bool used { get; }
        public virtual extern void Use();
    }

    public class PointerEventData : BaseEventData
    {
        public enum InputButton { }
        public extern PointerEventData(EventSystem eventSystem);
        public InputButton button;
        public Vector2 position;
        public Vector2 delta;
        public Vector2 pressPosition;
        public Vector2 scrollDelta;
        public int clickCount;
        public float clickTime;
        public bool dragging;
        public GameObject pointerEnter;
        public GameObject pointerPress;
        public GameObject pointerDrag;
        public RaycastResult pointerCurrentRaycast;
        public RaycastResult pointerPressRaycast;
        public extern Camera pressEventCamera { get; }
        public extern int pointerId { get; }
    }

    public struct RaycastResult
    {
        public extern GameObject gameObject { get; }
        public extern bool isValid { get; }
    }

    public interface IPointerEnterHandler { void OnPointerEnter(PointerEventData eventData); }
    public interface IPointerExitHandler { void OnPointerExit(PointerEventData eventData); }
    public interface IPointerDownHandler { void OnPointerDown(PointerEventData eventData); }
    public interface IPointerUpHandler { void OnPointerUp(PointerEventData eventData); }
    public interface IPointerClickHandler { void OnPointerClick(PointerEventData eventData); }
    public interface IBeginDragHandler { void OnBeginDrag(PointerEventData eventData); }
    public interface IDragHandler { void OnDrag(PointerEventData eventData); }
    public interface IEndDragHandler { void OnEndDrag(PointerEventData eventData); }
    public interface IDropHandler { void OnDrop(PointerEventData eventData); }
    public interface IScrollHandler { void OnScroll(PointerEventData eventData); }
    public interface ISelectHandler { void OnSelect(BaseEventData eventData); }
    public interface IDeselectHandler { void OnDeselect(BaseEventData eventData); }
    public interface IUpdateSelectedHandler { void OnUpdateSelected(BaseEventData eventData); }
    public interface ISubmitHandler { void OnSubmit(BaseEventData eventData); }
    public interface ICancelHandler { void OnCancel(BaseEventData eventData); }
}
