/**
 * A site's page listens, so that the browser's Back closes what has taken the table's place.
 * @param {App} app
 * @param {(() => void) | null} close null once nothing is open
 */
export const offerBack = (app, close) =>
  app.host.element.dispatchEvent(
    new CustomEvent("spiderette-pane", { bubbles: true, detail: close }),
  );
