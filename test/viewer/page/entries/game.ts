import {
  Color,
  Debug,
  GameObject,
  Input,
  KeyCode,
  MonoBehaviour,
  Rect,
  SceneManager,
  Vector2,
  WaitForFixedUpdate,
  WaitForSeconds,
  WaitForSecondsRealtime,
  WaitUntil,
} from 'playerloop';
import { Button, Canvas, EventSystem, GUI, Image, Text } from 'playerloop/components';
import { addCamera, shape } from './stage.js';

const markup = '<img src=x onerror="console.error(1)">';

class Player extends MonoBehaviour {
  stride = 2;

  Start() {
    this.StartCoroutine(this.Rest());
    this.StartCoroutine(this.Watch());
    this.StartCoroutine(this.Follow());
  }
  Update() {
    if (Input.GetKeyDown(KeyCode.RightArrow)) this.transform.Translate(this.stride, 0, 0);
  }
  OnGUI() {
    if (GUI.Button(new Rect(5, 5, 80, 24), 'Old style')) Debug.Log('old button');
  }
  *Rest() {
    yield new WaitForSeconds(500);
  }
  *Watch() {
    yield new WaitUntil(() => false);
  }
  *Follow() {
    this.StartCoroutine(this.Tick());
    yield this.StartCoroutine(this.Doze());
  }
  *Doze() {
    yield new WaitForSecondsRealtime(700);
  }
  *Tick() {
    for (;;) yield new WaitForFixedUpdate();
  }
}

export default () => {
  addCamera();
  shape('player', Color.red, -3, 2).AddComponent(Player);
  new GameObject(markup, EventSystem);
  Debug.Log(markup);
  const button = new GameObject('button', Image).AddComponent(Button);
  button.transform.SetParent(new GameObject('canvas', Canvas).transform, false);
  button.transform.sizeDelta = new Vector2(100, 30);
  button.onClick.AddListener(() => Debug.Log('new button'));
  const label = Object.assign(new GameObject('label').AddComponent(Text), {
    text: `<b>Go</b>${markup}`,
    raycastTarget: false,
  });
  label.transform.SetParent(button.transform, false);
  SceneManager.register('Cave', () => {
    addCamera();
    shape('bat', Color.blue, 0, 0);
  });
};
