/* Loaded only from the server: reloads the page after each build, and shows a build's errors over it. */
import { render } from 'preact';

const root = document.body.appendChild(document.createElement('div'));
const loadedBuild = new URL(import.meta.url).searchParams.get('build');

new EventSource(new URL('events', import.meta.url)).onmessage = ({ data }) => {
  const { build, error } = JSON.parse(data) as { build: string; error?: string };
  if (error || build === loadedBuild) render(error && <BuildError text={error} />, root);
  else location.reload();
};

function BuildError({ text }: { text: string }) {
  return (
    <div class="build-error" role="alert">
      <h2>The build failed</h2>
      <pre>{text}</pre>
      <p>Save the file, and the page reloads.</p>
    </div>
  );
}
