// What is wrong with the connection or the server, in words for the adult.

import { html, iconUrl } from "../ui.js";

const CAUSES = {
  never: "La page s’ouvre, mais pas la connexion en direct : un proxy ou un pare-feu bloque peut-être les websockets.",
  lost: "La tablette ne joint plus l’ordinateur. Vérifiez le Wi-Fi, et que Dédo y est toujours ouvert. Le jeu reprendra tout seul.",
  storage: "L’ordinateur n’a pas pu enregistrer ce coup : disque plein, ou base de données occupée. Rien n’est perdu : réessayez ensuite.",
  fault: "Dédo a rencontré une erreur, et ce coup n’a pas été joué. Si cela se répète, changez le jeu de cette table.",
};

export function Trouble({ cause }) {
  const offline = cause === "never" || cause === "lost";
  return html`<div class=${offline ? "trouble" : "trouble trouble--refused"} role="alert" data-adult data-trouble=${cause}>
    <div class="trouble__card">
      <img src=${iconUrl("plug")} alt="" />
      <p>${CAUSES[cause]} ${offline && html`<a href="/check/">Vérifier la connexion</a>`}</p>
    </div>
  </div>`;
}
