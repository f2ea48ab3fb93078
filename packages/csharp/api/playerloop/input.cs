namespace UnityEngine
{
    public static partial class Input
    {
        public static extern bool anyKey { get; }
        public static extern bool anyKeyDown { get; }
        public static extern bool mousePresent { get; }
        public static extern string inputString { get; }
        public static extern Vector3 mousePosition { get; }
        public static extern Vector3 mousePositionDelta { get; }
        public static extern Vector2 mouseScrollDelta { get; }
        public static extern float GetAxis(string axisName);
        public static extern float GetAxisRaw(string axisName);
        #for Edge in "", Down, Up
            public static extern bool GetButton$Edge(string buttonName);
            public static extern bool GetKey$Edge(KeyCode key);
            public static extern bool GetKey$Edge(string name);
            public static extern bool GetMouseButton$Edge(int button);
        public static extern void ResetInputAxes();
        public static extern bool touchSupported { get; }
        [JsStateOnly("There is no touch screen, so there are never any touches.")] public static extern int touchCount { get; }
        [JsStateOnly("There is no touch screen, so there are never any touches.")] public static extern Touch[] touches { get; }
        public static extern Touch GetTouch(int index);
        [JsStateOnly("There is no accelerometer, so it is zero.")] public static extern Vector3 acceleration { get; }
    }

    public partial struct Touch
    {
        public extern int fingerId { get; }
        public extern int tapCount { get; }
        public extern TouchPhase phase { get; }
        public extern Vector2 position { get; }
        public extern Vector2 deltaPosition { get; }
        public extern float deltaTime { get; }
        public extern float pressure { get; }
    }

    public enum TouchPhase { Began, Moved, Stationary, Ended, Canceled }

    public enum KeyCode { }
}
