using System.Collections.Generic;
using UnityEngine.Events;
using UnityEngine.EventSystems;

namespace UnityEngine.UI
{
    [JsReadonly]
    public partial struct ColorBlock
    {
        public static extern ColorBlock defaultColorBlock { get; }
        public Color normalColor;
        public Color highlightedColor;
        public Color pressedColor;
        public Color selectedColor;
        public Color disabledColor;
        public float colorMultiplier;
        public float fadeDuration;
        public static extern bool operator ==(ColorBlock a, ColorBlock b);
        public static extern bool operator !=(ColorBlock a, ColorBlock b);
    }

    public partial class Selectable : UIBehaviour, IPointerEnterHandler, IPointerExitHandler, IPointerDownHandler,
        IPointerUpHandler, ISelectHandler, IDeselectHandler
    {
        public enum Transition { }
        public extern bool interactable { get; set; }
        public extern Graphic targetGraphic { get; set; }
        public extern Image image { get; set; }
        public extern Transition transition { get; set; }
        public extern ColorBlock colors { get; set; }
        public virtual extern bool IsInteractable();
        public virtual extern void Select();
        public virtual extern void OnPointerEnter(PointerEventData eventData);
        public virtual extern void OnPointerExit(PointerEventData eventData);
        public virtual extern void OnPointerDown(PointerEventData eventData);
        public virtual extern void OnPointerUp(PointerEventData eventData);
        public virtual extern void OnSelect(BaseEventData eventData);
        public virtual extern void OnDeselect(BaseEventData eventData);
    }

    public partial class Button : Selectable, IPointerClickHandler, ISubmitHandler
    {
        [JsName("UnityEvent"), JsModule("playerloop")] public class ButtonClickedEvent : UnityEvent { public extern ButtonClickedEvent(); }
        public extern ButtonClickedEvent onClick { get; set; }
        public virtual extern void OnPointerClick(PointerEventData eventData);
        public virtual extern void OnSubmit(BaseEventData eventData);
    }

    public partial class Toggle : Selectable, IPointerClickHandler, ISubmitHandler
    {
        public extern bool isOn { get; set; }
        public extern Graphic graphic { get; set; }
        public extern ToggleGroup group { get; set; }
        public extern UnityEvent<bool> onValueChanged { get; set; }
        public extern void SetIsOnWithoutNotify(bool value);
        public virtual extern void OnPointerClick(PointerEventData eventData);
        public virtual extern void OnSubmit(BaseEventData eventData);
    }

    public partial class ToggleGroup : UIBehaviour
    {
        public extern bool allowSwitchOff { get; set; }
        public extern IEnumerable<Toggle> ActiveToggles();
        public extern Toggle GetFirstActiveToggle();
        public extern bool AnyTogglesOn();
        public extern void EnsureValidState();
        public extern void SetAllTogglesOff(bool sendCallback = true);
    }

    public partial class Slider : Selectable, IDragHandler
    {
        public enum Direction { }
        public virtual extern float value { get; set; }
        public extern float normalizedValue { get; set; }
        public extern float minValue { get; set; }
        public extern float maxValue { get; set; }
        public extern bool wholeNumbers { get; set; }
        public extern Direction direction { get; set; }
        public extern RectTransform fillRect { get; set; }
        public extern RectTransform handleRect { get; set; }
        public extern UnityEvent<float> onValueChanged { get; set; }
        public virtual extern void SetValueWithoutNotify(float input);
        public virtual extern void OnDrag(PointerEventData eventData);
    }

    [JsStateOnly("It holds one line, and typing goes at its end: there is no caret or selection.")]
    public partial class InputField : Selectable
    {
        public extern Text textComponent { get; set; }
        public enum ContentType { }
        public extern string text { get; set; }
        public extern Graphic placeholder { get; set; }
        public extern int characterLimit { get; set; }
        public extern ContentType contentType { get; set; }
        public extern bool readOnly { get; set; }
        public extern UnityEvent<string> onValueChanged { get; set; }
        public extern UnityEvent<string> onEndEdit { get; set; }
        public extern UnityEvent<string> onSubmit { get; set; }
        public extern bool isFocused { get; }
        public extern void SetTextWithoutNotify(string input);
        public extern void ActivateInputField();
        public extern void DeactivateInputField();
    }

    [JsStateOnly("It opens no list: a click goes on to the next choice.")]
    public partial class Dropdown : Selectable
    {
        public extern Text captionText { get; set; }
        public class OptionData
        {
            public extern OptionData();
            public extern OptionData(string text);
            public extern string text { get; set; }
        }

        public extern int value { get; set; }
        public extern UnityEvent<int> onValueChanged { get; set; }
        [JsName("optionList")] public extern List<OptionData> options { get; set; }
        public extern void SetValueWithoutNotify(int input);
        public extern void AddOptions(List<string> options);
        public extern void AddOptions(List<OptionData> options);
        public extern void ClearOptions();
        public extern void RefreshShownValue();
    }

    public partial class Scrollbar : Selectable, IDragHandler
    {
        public enum Direction { }
        public extern float value { get; set; }
        public extern float size { get; set; }
        public extern int numberOfSteps { get; set; }
        public extern Direction direction { get; set; }
        public extern RectTransform handleRect { get; set; }
        public extern UnityEvent<float> onValueChanged { get; set; }
        public virtual extern void SetValueWithoutNotify(float input);
        public virtual extern void OnDrag(PointerEventData eventData);
    }

    public partial class ScrollRect : UIBehaviour, IBeginDragHandler, IDragHandler, IEndDragHandler, IScrollHandler
    {
        public enum MovementType { }
        public enum ScrollbarVisibility { }
        public extern RectTransform content { get; set; }
        public extern RectTransform viewport { get; set; }
        public extern bool horizontal { get; set; }
        public extern bool vertical { get; set; }
        public extern MovementType movementType { get; set; }
        public extern float elasticity { get; set; }
        public extern bool inertia { get; set; }
        public extern float decelerationRate { get; set; }
        public extern float scrollSensitivity { get; set; }
        public extern Vector2 velocity { get; set; }
        public extern Vector2 normalizedPosition { get; set; }
        public extern float horizontalNormalizedPosition { get; set; }
        public extern float verticalNormalizedPosition { get; set; }
        public extern Scrollbar horizontalScrollbar { get; set; }
        public extern Scrollbar verticalScrollbar { get; set; }
        public extern ScrollbarVisibility horizontalScrollbarVisibility { get; set; }
        public extern ScrollbarVisibility verticalScrollbarVisibility { get; set; }
        public extern float horizontalScrollbarSpacing { get; set; }
        public extern float verticalScrollbarSpacing { get; set; }
        public extern UnityEvent<Vector2> onValueChanged { get; set; }
        public virtual extern void StopMovement();
        public virtual extern void OnBeginDrag(PointerEventData eventData);
        public virtual extern void OnDrag(PointerEventData eventData);
        public virtual extern void OnEndDrag(PointerEventData eventData);
        public virtual extern void OnScroll(PointerEventData data);
        protected virtual extern void LateUpdate();
    }
}

namespace TMPro
{
    using UnityEngine.UI;

    [JsStateOnly("It holds one line, and typing goes at its end: there is no caret or selection.")]
    public partial class TMP_InputField : Selectable
    {
        public extern TMP_Text textComponent { get; set; }
        public enum ContentType { }
        public extern string text { get; set; }
        public extern Graphic placeholder { get; set; }
        public extern int characterLimit { get; set; }
        public extern ContentType contentType { get; set; }
        public extern bool readOnly { get; set; }
        public extern UnityEvent<string> onValueChanged { get; set; }
        public extern UnityEvent<string> onEndEdit { get; set; }
        public extern UnityEvent<string> onSubmit { get; set; }
        public extern bool isFocused { get; }
        public extern void SetTextWithoutNotify(string input);
        public extern void ActivateInputField();
        public extern void DeactivateInputField();
    }

    [JsStateOnly("It opens no list: a click goes on to the next choice.")]
    public partial class TMP_Dropdown : Selectable
    {
        public extern TMP_Text captionText { get; set; }
        public class OptionData
        {
            public extern OptionData();
            public extern OptionData(string text);
            public extern string text { get; set; }
        }

        public extern int value { get; set; }
        public extern UnityEvent<int> onValueChanged { get; set; }
        [JsName("optionList")] public extern List<OptionData> options { get; set; }
        public extern void SetValueWithoutNotify(int input);
        public extern void AddOptions(List<string> options);
        public extern void AddOptions(List<OptionData> options);
        public extern void ClearOptions();
        public extern void RefreshShownValue();
    }
}
