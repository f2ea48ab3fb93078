using System.Collections.Generic;
using UnityEngine.Events;

namespace UnityEngine.EventSystems
{
    public abstract class UIBehaviour : MonoBehaviour
    {
        public virtual extern bool IsActive();
        #for Message in Awake, OnEnable, Start, OnDisable, OnDestroy
            protected virtual extern void $Message();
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

    public partial class EventTrigger : MonoBehaviour
    {
        [JsName("UnityEvent"), JsModule("playerloop")] public class TriggerEvent : UnityEvent<BaseEventData> { public extern TriggerEvent(); }
        public class Entry
        {
            public extern Entry();
            public EventTriggerType eventID;
            public UnityEvent<BaseEventData> callback;
        }

        [JsName("triggerList")] public extern List<Entry> triggers { get; set; }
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

    #for Data, Events in
        (PointerEventData, "PointerEnter, PointerExit, PointerDown, PointerUp, PointerClick, BeginDrag, Drag, EndDrag, Drop, Scroll"),
        (BaseEventData, "Select, Deselect, UpdateSelected, Submit, Cancel")
        #for Event in $Events
            public interface I${Event}Handler { void On$Event($Data eventData); }
            public partial class EventTrigger { public virtual extern void On$Event($Data eventData); }
}
