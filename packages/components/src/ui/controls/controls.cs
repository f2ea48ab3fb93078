using System.Collections.Generic;
using UnityEngine.Events;
using UnityEngine.EventSystems;
using UnityEngine.UI;

namespace UnityEngine.UI
{
    [JsReadonly]
    public struct ColorBlock
    {
        public static extern ColorBlock defaultColorBlock { get; }
        public Color normalColor;
        public Color highlightedColor;
        public Color pressedColor;
        public Color selectedColor;
        public Color disabledColor;
        public float colorMultiplier;
        [JsStateOnly("It is kept, and changes nothing.")] public float fadeDuration;
        public static extern bool operator ==(ColorBlock a, ColorBlock b);
        public static extern bool operator !=(ColorBlock a, ColorBlock b);
    }

    public class Selectable : UIBehaviour, IPointerEnterHandler, IPointerExitHandler, IPointerDownHandler,
        IPointerUpHandler, ISelectHandler, IDeselectHandler
    {
        public enum Transition { }
        public virtual extern bool IsInteractable();
        public virtual extern void Select();
        #for Event in Enter, Exit, Down, Up
            public virtual extern void OnPointer$Event(PointerEventData eventData);
        public virtual extern void OnSelect(BaseEventData eventData);
        public virtual extern void OnDeselect(BaseEventData eventData);
    }

    public class Button : Selectable, IPointerClickHandler, ISubmitHandler
    {
        [JsName("UnityEvent"), JsModule("playerloop")] public class ButtonClickedEvent : UnityEvent { public extern ButtonClickedEvent(); }
        public extern ButtonClickedEvent onClick { get; set; }
        public virtual extern void OnPointerClick(PointerEventData eventData);
        public virtual extern void OnSubmit(BaseEventData eventData);
    }

    public class Toggle : Selectable, IPointerClickHandler, ISubmitHandler
    {
        public extern void SetIsOnWithoutNotify(bool value);
        public virtual extern void OnPointerClick(PointerEventData eventData);
        public virtual extern void OnSubmit(BaseEventData eventData);
    }

    public class ToggleGroup : UIBehaviour
    {
        public extern IEnumerable<Toggle> ActiveToggles();
        public extern Toggle GetFirstActiveToggle();
        public extern bool AnyTogglesOn();
        public extern void EnsureValidState();
        public extern void SetAllTogglesOff(bool sendCallback = true);
    }

    #for Bar in Slider, Scrollbar
        public class $Bar : Selectable, IDragHandler
        {
            public enum Direction { }
            public virtual extern void SetValueWithoutNotify(float input);
            public virtual extern void OnDrag(PointerEventData eventData);
        }

    public class ScrollRect : UIBehaviour, IBeginDragHandler, IDragHandler, IEndDragHandler, IScrollHandler
    {
        public enum MovementType { }
        public enum ScrollbarVisibility { }
        public virtual extern void StopMovement();
        public virtual extern void OnBeginDrag(PointerEventData eventData);
        public virtual extern void OnDrag(PointerEventData eventData);
        public virtual extern void OnEndDrag(PointerEventData eventData);
        public virtual extern void OnScroll(PointerEventData data);
        protected virtual extern void LateUpdate();
    }
}

#for Namespace, Prefix, Text in (UnityEngine.UI, "", Text), (TMPro, TMP_, TMP_Text)
    namespace $Namespace
    {
        [JsStateOnly("It holds one line, and typing goes at its end: there is no caret or selection.")]
        public class ${Prefix}InputField : Selectable
        {
            public extern $Text textComponent { get; set; }
            public enum ContentType { }
            public extern bool isFocused { get; }
            public extern void SetTextWithoutNotify(string input);
            public extern void ActivateInputField();
            public extern void DeactivateInputField();
        }

        [JsStateOnly("It opens no list: a click goes on to the next choice.")]
        public class ${Prefix}Dropdown : Selectable
        {
            public extern $Text captionText { get; set; }
            public class OptionData
            {
                public extern OptionData();
                public extern OptionData(string text);
                public extern string text { get; set; }
            }

            [JsName("optionList")] public extern List<OptionData> options { get; set; }
            public extern void SetValueWithoutNotify(int input);
            public extern void AddOptions(List<string> options);
            public extern void AddOptions(List<OptionData> options);
            public extern void ClearOptions();
            public extern void RefreshShownValue();
        }
    }
